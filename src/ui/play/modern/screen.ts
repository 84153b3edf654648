import { BLACK } from "../../../gfx/colour.ts";
import type { DrawList } from "../../../gfx/draw_list.ts";
import {
  type Framebuffer,
  type Rect,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
} from "../../../gfx/framebuffer.ts";
import type { SeatEvent, Session } from "../../../play/session.ts";
import { createLandscape, sceneryOf } from "../../art/landscape.ts";
import { CachedPart } from "../cached_part.ts";
import { actionEntries, drawKeyStrip, soloEntries } from "../legend.ts";
import { FOOTER_Y, type PlayOptions, type PlayScreen } from "../screen.ts";
import { Field } from "./field.ts";
import { drawSolo } from "./solo.ts";
import { drawVersus } from "./versus.ts";

const FOOTER: Rect = {
  x: 0,
  y: FOOTER_Y + 2,
  width: SCREEN_WIDTH,
  height: SCREEN_HEIGHT - FOOTER_Y - 2,
};
const MARGIN = 4;

/** One strip for all the keys, or one under each well when two people play. */
function drawFooter(list: DrawList, { legend, translate }: PlayOptions): void {
  if (!legend) return;
  const second = actionEntries(legend, 1, translate);
  const strips = second.length > 0
    ? [actionEntries(legend, 0, translate), second]
    : [soloEntries(legend, translate)];
  const width = FOOTER.width / strips.length;
  list.fill(FOOTER, BLACK, 0.45);
  strips.forEach((entries, index) => {
    drawKeyStrip(list, entries, {
      ...FOOTER,
      x: index * width + MARGIN,
      width: width - 2 * MARGIN,
    });
  });
}

export class ModernScreen implements PlayScreen {
  readonly showsClock = true;
  readonly #footer = new CachedPart();
  #fields = [new Field(), new Field()];
  #landscape: { readonly level: number; readonly picture: Framebuffer } | null = null;

  notice(events: readonly SeatEvent[], nowMs: number): void {
    for (const { seat, event } of events) {
      if (event.type === "undo" || event.type === "redo" || event.type === "round-start") {
        this.reset();
      } else this.#fields[seat]!.notice(event, nowMs);
    }
  }

  animating(nowMs: number): boolean {
    return this.#fields.some((field) => field.animating(nowMs));
  }

  reset(): void {
    this.#fields = [new Field(), new Field()];
  }

  draw(list: DrawList, session: Session, options: PlayOptions, nowMs: number): void {
    const view = session.seats[0]!.view();
    // A match has no levels, so its scenery changes with the round.
    const level = session.match?.round ?? view.level;
    if (this.#landscape?.level !== level) {
      this.#landscape = { level, picture: createLandscape(level) };
    }
    list.picture(this.#landscape.picture, 0, 0);
    if (!options.freeFooter) {
      this.#footer.draw(
        list,
        [options.legend, options.language],
        (part) => drawFooter(part, options),
      );
    }
    if (session.match) drawVersus(list, this.#fields, session, options, nowMs);
    else {drawSolo(
        list,
        this.#fields[0]!,
        { session, view, options, trim: sceneryOf(level).light },
        nowMs,
      );}
  }
}
