import { boxFrom, type Piece, type Shape, turnBoxClockwise } from "../../core/piece.ts";

export const SPAWN_X = 4;
export const TILE_COUNT = 5;
export const TICK_MS = 15;
/** A piece falls on the tick after its timer has counted this far. */
export const FALL_TIMER = 18;

function first(shape: Shape, picture: string): Piece {
  return { shape, box: boxFrom(picture), x: SPAWN_X, y: 0, rotation: 0, tile: 0 };
}

/** How each shape first appears. Later it comes back turned as it was last left. */
export const FIRST_SPAWNS: Readonly<Record<Shape, Piece>> = {
  I: first("I", "XXXX"),
  J: first("J", "XXX. ..X."),
  L: first("L", "..X. XXX."),
  T: first("T", ".X.. XXX."),
  O: first("O", "XX.. XX.."),
  S: first("S", "X... XX.. .X.."),
  Z: first("Z", ".X.. XX.. X..."),
};

/** The turned box's contents slide left but not up, so a turn can lower the piece. */
export function turned(piece: Piece): Piece {
  const box = turnBoxClockwise(piece.box, 4);
  const gap = Math.min(...box.map(([x]) => x));
  return { ...piece, box: box.map(([x, y]) => [x - gap, y]), rotation: (piece.rotation + 1) % 4 };
}
