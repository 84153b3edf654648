/** What the sound and music files share: lines of words, comments, and errors that give the line. */

export class SoundFileError extends Error {
  override readonly name = "SoundFileError";
}

export interface Line {
  readonly number: number;
  readonly keyword: string;
  readonly words: readonly string[];
}

const MAX_FILE_CHARACTERS = 100_000;

export function readLines(text: string): Line[] {
  if (text.length > MAX_FILE_CHARACTERS) {
    throw new SoundFileError(`the file is longer than ${MAX_FILE_CHARACTERS} characters`);
  }
  const lines: Line[] = [];
  for (const [index, source] of text.toLowerCase().split("\n").entries()) {
    // A comment starts a word, which tells it from the sharp in "f#4".
    const [keyword, ...words] = source.replace(/(^|\s)#.*/s, "").trim().split(/\s+/);
    if (keyword) lines.push({ number: index + 1, keyword, words });
  }
  return lines;
}

export function refuse(line: Line, reason: string): never {
  throw new SoundFileError(`line ${line.number}: ${reason}`);
}

type Range = readonly [min: number, max: number];

export function readNumber(line: Line, what: string, word: string, [min, max]: Range): number {
  const value = /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : NaN;
  if (value >= min && value <= max) return value;
  return refuse(line, `${what} must be a number from ${min} to ${max}, not "${word}"`);
}

export function readWhole(line: Line, what: string, word: string, range: Range): number {
  const value = readNumber(line, what, word, range);
  return Number.isInteger(value) ? value : refuse(line, `${what} must be whole, not "${word}"`);
}

/** Files `value` under the line's first word, which must be a new name. */
export function define<T>(table: Map<string, T>, line: Line, value: T): T {
  const name = line.words[0] ?? refuse(line, `the ${line.keyword} needs a name`);
  if (table.has(name)) refuse(line, `the ${line.keyword} "${name}" is defined twice`);
  table.set(name, value);
  return value;
}

export function lookUp<T>(
  table: ReadonlyMap<string, T>,
  line: Line,
  what: string,
  name: string,
): T {
  return table.get(name) ?? refuse(line, `there is no ${what} named "${name}"`);
}
