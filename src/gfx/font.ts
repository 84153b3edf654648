import type { Colour } from "./colour.ts";
import { sheetGlyph } from "./glyph_sheet.ts";
import { doubled, embolden, trace } from "./glyph_styles.ts";
import { drawMask, type Mask, type Surface } from "./rasterizer.ts";

/**
 * Capitals are 9, 9, 14, 19, 38 and 18 px high, in the middle of lines of 15, 15, 23, 31, 62 and 30.
 * Digits are all one width, so running figures hold still.
 */
export type Font = "body" | "bold" | "large" | "heading" | "display" | "retro";

interface Face {
  readonly lineHeight: number;
  readonly gapPx: number;
  readonly style: (glyph: Mask) => Mask;
  readonly glyphs: Map<string, Mask>;
  readonly runs: Map<string, TextRun>;
}

function face(lineHeight: number, gapPx: number, style: Face["style"]): Face {
  return { lineHeight, gapPx, style, glyphs: new Map(), runs: new Map() };
}

const FACES: Readonly<Record<Font, Face>> = {
  body: face(15, 1, (glyph) => glyph),
  bold: face(15, 1, embolden),
  large: face(23, 2, (glyph) => trace(glyph, 1.5, 2)),
  heading: face(31, 2, (glyph) => trace(glyph, 2, 3)),
  display: face(62, 4, (glyph) => trace(glyph, 4, 6)),
  retro: face(30, 2, doubled),
};

/** One line of text, ready to draw. */
interface TextRun {
  readonly glyphs: readonly Mask[];
  readonly gapPx: number;
  readonly width: number;
  /** Differs between any two runs. */
  readonly id: number;
}

/** A running clock makes new strings for ever, so a cache starts afresh at this size. */
const CACHE_LIMIT = 512;
let runsMade = 0;

function remember<Value>(cache: Map<string, Value>, key: string, value: Value): Value {
  if (cache.size >= CACHE_LIMIT) cache.clear();
  cache.set(key, value);
  return value;
}

export function textRun(text: string, font: Font): TextRun {
  const { gapPx, style, glyphs: known, runs } = FACES[font];
  const cached = runs.get(text);
  if (cached) return cached;
  // Some systems type an accent as a character of its own, after its letter.
  const characters = /[\u0300-\u036f]/.test(text) ? text.normalize("NFC") : text;
  const glyphs = [];
  let advance = 0;
  for (const character of characters) {
    const glyph = known.get(character) ?? remember(known, character, style(sheetGlyph(character)));
    glyphs.push(glyph);
    advance += glyph.width + gapPx;
  }
  return remember(runs, text, {
    glyphs,
    gapPx,
    width: Math.max(0, advance - gapPx),
    id: runsMade++,
  });
}

/** (x, y) is the top left corner of the line. */
export function drawRun(
  target: Surface,
  run: TextRun,
  x: number,
  y: number,
  colour: Colour,
  alpha = 1,
): void {
  const { clip } = target;
  for (const glyph of run.glyphs) {
    if (x >= clip.x + clip.width) return;
    if (x + glyph.width > clip.x) drawMask(target, glyph, x, y, colour, alpha);
    x += glyph.width + run.gapPx;
  }
}

export function lineHeight(font: Font = "body"): number {
  return FACES[font].lineHeight;
}

export function textWidth(text: string, font: Font = "body"): number {
  return textRun(text, font).width;
}

/** Splits text after as many characters as fit in `maxWidth`. */
function splitAtWidth(text: string, maxWidth: number, font: Font): [string, string] {
  const { glyphs, gapPx } = textRun(text, font);
  let count = 0;
  for (let right = 0; count < glyphs.length; count++, right += gapPx) {
    right += glyphs[count]!.width;
    if (right > maxWidth) break;
  }
  const characters = [...text.normalize("NFC")];
  return [characters.slice(0, count).join(""), characters.slice(count).join("")];
}

/** The text itself if it fits, or else its start and an ellipsis. */
export function truncate(text: string, maxWidth: number, font: Font = "body"): string {
  if (textWidth(text, font) <= maxWidth) return text;
  const room = maxWidth - textWidth("…", font) - FACES[font].gapPx;
  return splitAtWidth(text, room, font)[0].trimEnd() + "…";
}

/** A space where a line may break: not one that ties French punctuation to its word. */
const BREAK = /(?<!«) (?![:;!?»%])/;

/** Breaks text into lines at spaces and newlines, and inside a word only if it is too long. */
export function wrap(text: string, maxWidth: number, font: Font = "body"): string[] {
  const lines = [];
  for (const paragraph of text.split("\n")) {
    let line = "";
    for (const word of paragraph.split(BREAK)) {
      const longer = line === "" ? word : `${line} ${word}`;
      if (line !== "" && textWidth(longer, font) > maxWidth) {
        lines.push(line);
        line = word;
      } else line = longer;
      while (textWidth(line, font) > maxWidth) {
        const [start, rest] = splitAtWidth(line, maxWidth, font);
        if (start === "") break;
        lines.push(start);
        line = rest;
      }
    }
    lines.push(line);
  }
  return lines;
}
