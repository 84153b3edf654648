/** The Super Rotation System: where pieces spawn, and how they turn and kick. */
import type { Board } from "../../core/board.ts";
import type { Action, Spin } from "../../core/game.ts";
import { boxFrom, type Cell, moved, type Piece, type Shape } from "../../core/piece.ts";
import { turnBoxClockwise } from "../../core/piece.ts";

/** Twenty visible rows, and twenty more above them that keep their blocks. */
export const FIELD_ROWS = 40;

function rotations(picture: string): Cell[][] {
  const size = picture.indexOf(" ");
  const boxes = [boxFrom(picture)];
  for (let i = 0; i < 3; i++) boxes.push(turnBoxClockwise(boxes[i]!, size));
  return boxes;
}

const BOXES: Readonly<Record<Shape, Cell[][]>> = {
  I: rotations(".... XXXX"),
  O: rotations("XX XX"),
  T: rotations(".X. XXX"),
  J: rotations("X.. XXX"),
  L: rotations("..X XXX"),
  S: rotations(".XX XX."),
  Z: rotations("XX. .XX"),
};

export function pieceAt(shape: Shape, rotation: number, x: number, y: number): Piece {
  return { shape, box: BOXES[shape][rotation]!, x, y, rotation, tile: 0 };
}

/** Just above the visible well, before the first step down that a new piece takes if it can. */
export function spawnOf(shape: Shape): Piece {
  return pieceAt(shape, 0, shape === "O" ? 4 : 3, -2);
}

export const QUARTER_TURNS: Readonly<Partial<Record<Action, number>>> = {
  "rotate-cw": 1,
  "rotate-180": 2,
  "rotate-ccw": 3,
};

/** `[right, up]`, as every published kick table has it; the well's own y grows down. */
export type Kick = readonly [right: number, up: number];
/** Indexed by the rotation before, then the rotation after. */
type KickTable = readonly Readonly<Record<number, readonly Kick[]>>[];

const KICKS: KickTable = [
  {
    1: [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    2: [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
    3: [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  },
  {
    0: [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    2: [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    3: [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  },
  {
    0: [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
    1: [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
    3: [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  },
  {
    0: [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
    1: [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
    2: [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  },
];

const I_KICKS: KickTable = [
  {
    1: [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
    2: [[0, 0], [0, 1]],
    3: [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  },
  {
    0: [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
    2: [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
    3: [[0, 0], [1, 0]],
  },
  {
    0: [[0, 0], [0, -1]],
    1: [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
    3: [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  },
  {
    0: [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
    1: [[0, 0], [-1, 0]],
    2: [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  },
];

/** An O covers the same cells in every rotation, so its first offset always fits. */
export function kicksOf(shape: Shape, from: number, to: number): readonly Kick[] {
  return (shape === "I" ? I_KICKS : KICKS)[from]![to]!;
}

/** A quarter turn that needs this offset is a full spin, whichever corners are filled. */
export const FAR_KICK = 4;

export interface Turn {
  readonly piece: Piece;
  /** What the piece would count as if it locked here. */
  readonly spin: Spin;
}

/** Turns a piece clockwise by 1 to 3 quarters, at the first offset that fits. */
export function tryTurn(board: Board, piece: Piece, quarters: number, mayRise = true): Turn | null {
  const inPlace = pieceAt(piece.shape, (piece.rotation + quarters) % 4, piece.x, piece.y);
  const kicks = kicksOf(piece.shape, piece.rotation, inPlace.rotation);
  const index = kicks.findIndex(([right, up]) =>
    (mayRise || up <= 0) && board.fits(inPlace, right, -up)
  );
  const kick = kicks[index];
  if (!kick) return null;
  const kicked = moved(inPlace, kick[0], -kick[1]);
  return { piece: kicked, spin: spinOf(board, kicked, quarters !== 2 && index === FAR_KICK) };
}

/** Clockwise from the top left, so that a T in rotation r points between corners r and r + 1. */
const T_CORNERS: readonly Cell[] = [[0, 0], [2, 0], [2, 2], [0, 2]];

function spinOf(board: Board, piece: Piece, farKick: boolean): Spin {
  if (piece.shape !== "T") return "none";
  const filled = T_CORNERS.map(([x, y]) => !board.isFree(piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return "none";
  return farKick || filled[piece.rotation] && filled[(piece.rotation + 1) % 4] ? "full" : "mini";
}
