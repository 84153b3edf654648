import { printable } from "../core/json.ts";

export const MAX_NAME_LENGTH = 16;

/** A name as the game keeps it: one short line, with nothing that commands a terminal. */
export function tidyName(name: string): string {
  const letters = [...name.slice(0, 1000).normalize()];
  return letters.filter((letter) => printable(letter) === letter).slice(0, MAX_NAME_LENGTH).join(
    "",
  );
}
