import type { LockEvent } from "../../../core/game.ts";
import { BLACK, type Colour } from "../../../gfx/colour.ts";
import type { DrawList } from "../../../gfx/draw_list.ts";
import { type Font, lineHeight, textWidth, wrap } from "../../../gfx/font.ts";
import type { Rect } from "../../../gfx/framebuffer.ts";
import type { PlayEvent } from "../../../play/session.ts";
import type { TextKey, TextValues } from "../../text.ts";
import { THEME } from "../../theme.ts";
import type { PlayOptions } from "../screen.ts";
import { easeOut } from "./effects.ts";

const LASTS_MS = 1600;
const SLIDE_MS = 160;
const FADE_MS = 350;
const SLIDE_PX = 14;
const SPIN_COLOUR = 0xe2a6ff;
const ROW_NAMES = ["play.single", "play.double", "play.triple", "play.four"] as const;
/** Largest first: a line takes the first that fits, from its own size down. */
const FONTS: readonly Font[] = ["heading", "large", "bold"];

interface Line {
  readonly key: TextKey;
  readonly values?: TextValues;
  /** What to say where `key` is too wide. */
  readonly short?: TextKey;
  readonly font: Font;
  readonly colour: Colour;
}

function linesOf({ rows, spin, combo, backToBack, perfect }: LockEvent): Line[] {
  const lines: Line[] = [];
  const name = ROW_NAMES[rows.length - 1];
  if (backToBack) {
    lines.push({
      key: "play.backToBack",
      short: "play.backToBackShort",
      font: "bold",
      colour: THEME.gold,
    });
  }
  if (spin !== "none") {
    lines.push({
      key: spin === "mini" ? "play.miniSpin" : "play.spin",
      font: "large",
      colour: SPIN_COLOUR,
    });
  }
  if (name && (rows.length > 1 || spin !== "none")) {
    lines.push({
      key: name,
      font: "heading",
      colour: rows.length === 4 ? THEME.accent : THEME.text,
    });
  }
  if (combo > 0) {
    lines.push({ key: "play.combo", values: { count: combo }, font: "large", colour: THEME.good });
  }
  if (perfect) lines.push({ key: "play.perfect", font: "large", colour: THEME.gold });
  return lines;
}

/** Names the last clear worth naming, beside the well. */
export class Callouts {
  #lines: readonly Line[] = [];
  #startMs = -Infinity;

  notice(event: PlayEvent, nowMs: number): void {
    const lines = event.type === "lock" ? linesOf(event) : [];
    if (lines.length === 0) return;
    this.#lines = lines;
    this.#startMs = nowMs;
  }

  animating(nowMs: number): boolean {
    return nowMs < this.#startMs + LASTS_MS;
  }

  /** From the top of `area`, against its right side. */
  draw(list: DrawList, area: Rect, options: PlayOptions, nowMs: number): void {
    if (!this.animating(nowMs)) return;
    const { translate, effects, reducedMotion } = options;
    const ageMs = nowMs - this.#startMs;
    const slide = effects === false || reducedMotion
      ? 0
      : SLIDE_PX * (1 - easeOut(ageMs / SLIDE_MS));
    const alpha = Math.min(1, (LASTS_MS - ageMs) / FADE_MS);
    let { y } = area;
    for (const { key, values, short, font: largest, colour } of this.#lines) {
      const full = translate(key, values);
      const fits = (font: Font): boolean => textWidth(full, font) <= area.width;
      const font = FONTS.slice(FONTS.indexOf(largest)).find(fits) ?? "bold";
      const style = { font, colour, alpha, align: "right", shadow: BLACK } as const;
      for (const text of short && !fits(font) ? [translate(short)] : wrap(full, area.width, font)) {
        const room = area.width - textWidth(text, font);
        list.text(text, area.x + area.width - Math.min(slide, room), y, style);
        y += lineHeight(font) - (font === "bold" ? 0 : 2);
      }
    }
  }
}
