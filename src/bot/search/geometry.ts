/**
 * The rules' shapes and kicks as flat tables. An orientation is shape * 4 + rotation, and it is
 * located by its leftmost column and lowest row, so rotations that look alike share coordinates.
 */
import { VISIBLE_ROWS } from "../../core/board.ts";
import type { Spin } from "../../core/game.ts";
import { type Cell, SHAPES } from "../../core/piece.ts";
import { kicksOf, pieceAt, spawnOf } from "../../rules/modern/srs.ts";

export const I_SHAPE = SHAPES.indexOf("I");
export const T_SHAPE = SHAPES.indexOf("T");

export const SPINS: readonly Spin[] = ["none", "mini", "full"];
export const NO_SPIN = 0;
export const MINI_SPIN = 1;
export const FULL_SPIN = 2;

export const HALF_TURN = 2;
export const MOST_KICKS = 6;
/** A new piece's lowest row, before its first step down. */
export const SPAWN_ROW = VISIBLE_ROWS;

const ORIENTATIONS = SHAPES.length * 4;

/** Each orientation's cells within its box, y growing up. */
const BOXES = Array.from(
  { length: ORIENTATIONS },
  (_, at) => pieceAt(SHAPES[at >> 2]!, at & 3, 0, 0).box.map(([x, y]): Cell => [x, -y]),
);
const LEFTS = BOXES.map((box) => Math.min(...box.map(([x]) => x)));
const BOTTOMS = BOXES.map((box) => Math.min(...box.map(([, y]) => y)));

/** Indexed by orientation * 4 + cell. */
export const CELL_X = Int8Array.from(BOXES.flat(), ([x], at) => x - LEFTS[at >> 2]!);
export const CELL_Y = Int8Array.from(BOXES.flat(), ([, y], at) => y - BOTTOMS[at >> 2]!);
export const WIDTH = Int8Array.from(
  BOXES,
  (box, at) => Math.max(...box.map(([x]) => x)) - LEFTS[at]! + 1,
);

/** Indexed by shape. Every shape spawns with a cell in its box's first column. */
export const SPAWN_X = Int8Array.from(SHAPES, (shape) => spawnOf(shape).x);
export const DISTINCT_ROTATIONS = Int8Array.from(
  SHAPES,
  (shape) => shape === "O" ? 1 : "ISZ".includes(shape) ? 2 : 4,
);

export function kickListOf(orientation: number, quarters: number): number {
  return orientation * 4 + quarters;
}

const KICK_LISTS = Array.from({ length: ORIENTATIONS * 4 }, (_, list) => {
  const from = list >> 2;
  const to = from & ~3 | from + list & 3;
  if (from === to) return [];
  return kicksOf(SHAPES[from >> 2]!, from & 3, to & 3)
    .map(([x, y]): Cell => [x + LEFTS[to]! - LEFTS[from]!, y + BOTTOMS[to]! - BOTTOMS[from]!]);
});

function kickTable(axis: 0 | 1): Int8Array {
  return new Int8Array(KICK_LISTS.length * MOST_KICKS)
    .map((_, at) => KICK_LISTS[Math.floor(at / MOST_KICKS)]![at % MOST_KICKS]?.[axis] ?? 0);
}

export const KICK_COUNT = Int8Array.from(KICK_LISTS, (kicks) => kicks.length);
/** Indexed by kick list * MOST_KICKS + kick. */
export const KICK_X = kickTable(0);
export const KICK_Y = kickTable(1);

/** A move is one small whole number, so that lists of them are typed arrays. */
export function packMove(orientation: number, x: number, y: number, spin: number): number {
  return x | y << 4 | orientation << 10 | spin << 15;
}

export function moveX(move: number): number {
  return move & 15;
}

export function moveY(move: number): number {
  return move >> 4 & 63;
}

export function moveOrientation(move: number): number {
  return move >> 10 & 31;
}

export function moveSpin(move: number): number {
  return move >> 15;
}
