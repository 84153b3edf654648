import sheet from "../../assets/font.txt" with { type: "text" };
import type { Mask } from "./rasterizer.ts";

/** A glyph has room for an accent above the sheet's rows. */
const ACCENT_ROWS = 3;
const SHEET_ROWS = 12;
const GLYPH_ROWS = ACCENT_ROWS + SHEET_ROWS;
const CAPITAL_ROWS = 9;
export const INK = 255;
const UNKNOWN = "□";

let sheetLines: readonly string[] | undefined;
let headings: readonly number[] = [];

/** Finds the strips; a glyph's pixels are read only when it is first drawn. */
function linesOfSheet(): readonly string[] {
  if (sheetLines) return sheetLines;
  const lines = sheetLines = sheet.split("\n");
  const found = [];
  for (let line = 0; line < lines.length; line++) {
    if (!lines[line]!.startsWith(": ")) continue;
    lines[line] = ` ${lines[line]!.slice(1).trimEnd()} `;
    found.push(line);
    line += SHEET_ROWS;
  }
  headings = found;
  return lines;
}

/** The picture under `name` in the sheet. */
function pictureOf(name: string): Mask | undefined {
  const lines = linesOfSheet();
  const word = ` ${name} `;
  const heading = headings.find((line) => lines[line]!.includes(word));
  if (heading === undefined) return undefined;
  const left = lines[heading]!.indexOf(word) + 1;
  const width = lines[heading + 1]!.slice(left).split(" ", 1)[0]!.trimEnd().length;
  const coverage = new Uint8Array(width * GLYPH_ROWS);
  for (let row = 0, at = ACCENT_ROWS * width; row < SHEET_ROWS; row++) {
    const marks = lines[heading + 1 + row]!;
    for (let x = 0; x < width; x++, at++) if (marks[left + x] === "#") coverage[at] = INK;
  }
  return { width, height: GLYPH_ROWS, coverage };
}

function codeOf(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
}

function borrowed(character: string): Mask | undefined {
  const pairs = linesOfSheet().findLast((line) => line.startsWith("= "))!.split(" ").slice(1);
  const lender = pairs.find((pair) => pair[0] === character)?.[1];
  return lender === undefined ? undefined : pictureOf(lender);
}

function read(character: string): Mask | undefined {
  return (character.trim() === "" ? pictureOf(codeOf(" ")) : pictureOf(character)) ??
    pictureOf(codeOf(character)) ?? borrowed(character);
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
  const [base, accent, ...more] = character.normalize("NFD");
  if (!base || !accent || more.length > 0) return undefined;
  const letter = read(base === "i" || base === "і" ? "ı" : base);
  const mark = read(accent);
  return letter && mark && withMark(letter, mark);
}

/** The plain picture of any character: a box if the font has none. */
export function sheetGlyph(character: string): Mask {
  return read(character) ?? composed(character) ?? read(UNKNOWN)!;
}
