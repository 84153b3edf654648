import sheet from "../../assets/font.txt" with { type: "text" };
import type { Mask } from "./rasterizer.ts";

/** A glyph has room for an accent above the sheet's rows. */
const ACCENT_ROWS = 3;
const SHEET_ROWS = 12;
export const GLYPH_ROWS = ACCENT_ROWS + SHEET_ROWS;
export const CAPITAL_ROWS = 9;
export const INK = 255;
const UNKNOWN = "□";

interface Place {
  readonly line: number;
  readonly column: number;
}

let lines: string[] = [];
const places = new Map<string, Place>();

/** Notes where each glyph is; its pixels are read only when it is first drawn. */
function indexSheet(): void {
  lines = sheet.split("\n");
  lines.forEach((text, line) => {
    if (text.startsWith(": ")) {
      wordsOf(text.slice(2)).forEach((name, column) => {
        const character = name.length > 1
          ? String.fromCodePoint(parseInt(name.slice(2), 16))
          : name;
        places.set(character, { line: line + 1, column });
      });
    } else if (text.startsWith("= ")) {
      for (const pair of wordsOf(text.slice(2))) places.set(pair[0]!, places.get(pair[1]!)!);
    }
  });
}

function wordsOf(text: string): string[] {
  return text.trim().split(/ +/);
}

function read(character: string): Mask | undefined {
  const place = places.get(character);
  if (!place) return undefined;
  const rows = lines.slice(place.line, place.line + SHEET_ROWS)
    .map((text) => wordsOf(text)[place.column]!);
  const width = rows[0]!.length;
  const marks = rows.join("");
  const coverage = new Uint8Array(width * GLYPH_ROWS);
  for (let at = marks.indexOf("#"); at >= 0; at = marks.indexOf("#", at + 1)) {
    coverage[ACCENT_ROWS * width + at] = INK;
  }
  return { width, height: GLYPH_ROWS, coverage };
}

function topRow(glyph: Mask): number {
  return Math.floor(glyph.coverage.indexOf(INK) / glyph.width);
}

/** Centres a mark on a letter. One drawn at the top of its strip goes just above the letter. */
function withMark(letter: Mask, mark: Mask): Mask {
  const width = Math.max(letter.width, mark.width);
  const coverage = new Uint8Array(width * GLYPH_ROWS);
  const stamp = (part: Mask, dy: number): void =>
    part.coverage.forEach((ink, at) => {
      const x = at % part.width + (width - part.width >> 1);
      if (ink) coverage[(Math.floor(at / part.width) + dy) * width + x] = INK;
    });
  const isBelow = topRow(mark) >= ACCENT_ROWS + CAPITAL_ROWS;
  stamp(letter, 0);
  stamp(mark, isBelow ? 0 : topRow(letter) - 2 * ACCENT_ROWS);
  return { width, height: GLYPH_ROWS, coverage };
}

function composed(character: string): Mask | undefined {
  const [base = "", accent = "", ...more] = character.normalize("NFD");
  const letter = read(base === "i" || base === "і" ? "ı" : base);
  const mark = read(accent);
  return letter && mark && more.length === 0 ? withMark(letter, mark) : undefined;
}

/** The plain picture of any character: a box if the font has none. */
export function sheetGlyph(character: string): Mask {
  if (places.size === 0) indexSheet();
  return read(/\s/.test(character) ? " " : character) ?? composed(character) ?? read(UNKNOWN)!;
}
