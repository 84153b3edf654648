/** What all three games' wells have in common: cells on a grid. */
import { type Block, type Board, COLUMNS, VISIBLE_ROWS } from "../../core/board.ts";
import type { Piece } from "../../core/piece.ts";
import type { Colour } from "../../gfx/colour.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import type { Framebuffer, Rect } from "../../gfx/framebuffer.ts";

/** (x, y) is the top left corner of the top left visible cell. */
export interface Grid {
  readonly x: number;
  readonly y: number;
  readonly cellPx: number;
}

/** The opaque picture of a block. */
export type TileOf = (block: Block, tile: number) => Framebuffer;

export function cellRect(
  { x, y, cellPx }: Grid,
  column: number,
  row: number,
  columns = 1,
  rows = 1,
): Rect {
  return {
    x: x + column * cellPx,
    y: y + row * cellPx,
    width: columns * cellPx,
    height: rows * cellPx,
  };
}

export function wellRect(grid: Grid): Rect {
  return cellRect(grid, 0, 0, COLUMNS, VISIBLE_ROWS);
}

/** The settled blocks from row `top` down. */
export function drawStack(list: DrawList, grid: Grid, board: Board, tileOf: TileOf, top = 0): void {
  for (let row = Math.max(top, VISIBLE_ROWS - board.stackHeight()); row < VISIBLE_ROWS; row++) {
    for (let column = 0; column < COLUMNS; column++) {
      const block = board.blockAt(column, row);
      if (!block) continue;
      const picture = tileOf(block, board.tileAt(column, row));
      list.picture(picture, grid.x + column * grid.cellPx, grid.y + row * grid.cellPx);
    }
  }
}

export function drawPiece(list: DrawList, grid: Grid, piece: Piece, tileOf: TileOf): void {
  const picture = tileOf(piece.shape, piece.tile);
  for (const cell of piece.box) {
    const x = grid.x + (piece.x + cell[0]) * grid.cellPx;
    list.picture(picture, x, grid.y + (piece.y + cell[1]) * grid.cellPx);
  }
}

export function cellRects(grid: Grid, piece: Piece): Rect[] {
  return piece.box.map(([x, y]) => cellRect(grid, piece.x + x, piece.y + y));
}

const OUTLINE_PX = 2;

/** A tint over a piece's cells, and a line round the whole of it. */
export function drawOutline(list: DrawList, grid: Grid, piece: Piece, colour: Colour): void {
  const has = (x: number, y: number): boolean =>
    piece.box.some((cell) => cell[0] === x && cell[1] === y);
  const far = grid.cellPx - OUTLINE_PX;
  for (const [x, y] of piece.box) {
    const cell = cellRect(grid, piece.x + x, piece.y + y);
    list.fill(cell, colour, 0.16);
    // Each of the eight neighbours that is missing asks for a side, or for a corner.
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        if (has(x + dx, y + dy)) continue;
        list.fill({
          x: cell.x + (dx > 0 ? far : 0),
          y: cell.y + (dy > 0 ? far : 0),
          width: dx === 0 ? cell.width : OUTLINE_PX,
          height: dy === 0 ? cell.height : OUTLINE_PX,
        }, colour);
      }
    }
  }
}
