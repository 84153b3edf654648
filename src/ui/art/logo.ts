import { boxFrom, type Shape } from "../../core/piece.ts";

import type { DrawList } from "../../gfx/draw_list.ts";
import { MODERN_COLOURS } from "./block_colours.ts";
import { shadedTile } from "./tiles.ts";

interface Letter {
  readonly picture: string;
  /** Whose colour it wears. */
  readonly shape: Shape;
  /** Where its top left corner is, in cells. */
  readonly x: number;
  readonly y: number;
}

/** The T has not quite landed. */
const LETTERS: readonly Letter[] = [
  { picture: ".XXX X... X... X... .XXX", shape: "Z", x: 0, y: 1 },
  { picture: "X..X X..X XXXX X..X X..X", shape: "L", x: 4.75, y: 1 },
  { picture: "X..X X..X X..X X..X .XX.", shape: "O", x: 9.5, y: 1 },
  { picture: "XXXXX ..X.. ..X.. ..X.. ..X..", shape: "I", x: 14, y: 0.25 },
  { picture: "XXXX X... XXX. X... XXXX", shape: "T", x: 19.5, y: 1 },
];
const WIDTH_CELLS = 23.5;
const TRAIL_CELLS = 2;
const SHADOW = 0x070814;

/** The word CHUTE in blocks, 23.5 cells wide and 6 high, with a faint trail above `top`. */
export function drawLogo(list: DrawList, centreX: number, top: number, cellPx = 16): void {
  for (const { picture, shape, x, y } of LETTERS) {
    const colour = MODERN_COLOURS[shape];
    const tile = shadedTile(colour, cellPx);
    const left = Math.round(centreX + (x - WIDTH_CELLS / 2) * cellPx);
    const corner = Math.round(top + y * cellPx);
    const cells = boxFrom(picture).map(([column, row]) => ({
      x: left + column * cellPx,
      y: corner + row * cellPx,
      width: cellPx,
      height: cellPx,
    }));
    if (y < 1) {
      const height = TRAIL_CELLS * cellPx;
      const trail = { x: left, y: corner - height, width: 5 * cellPx - 1, height };
      list.gradient(trail, { colour, alpha: 0 }, { colour, alpha: 0.4 });
    }
    for (const cell of cells) {
      list.fill({ ...cell, y: cell.y + cellPx, height: cellPx / 4 }, SHADOW);
    }
    for (const cell of cells) list.picture(tile, cell.x, cell.y);
  }
}
