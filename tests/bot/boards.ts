import { Board } from "../../src/core/board.ts";
import { FIELD_ROWS } from "../../src/rules/modern/srs.ts";

/** Up to 22 rows of scattered blocks, full of caves and overhangs, with no row complete. */
export function raggedRows(random: (bound: number) => number): string[] {
  const percent = 15 + random(45);
  return Array.from({ length: 1 + random(22) }, () => {
    const gap = random(10);
    return Array.from({ length: 10 }, (_, x) => x !== gap && random(100) < percent ? "#" : ".")
      .join("");
  });
}

export function raggedBoard(random: (bound: number) => number): Board {
  return Board.from(raggedRows(random), FIELD_ROWS);
}
