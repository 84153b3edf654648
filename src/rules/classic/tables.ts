import { boxFrom, type Piece, type Shape, turnBoxClockwise } from "../../core/piece.ts";

function spawn(shape: Shape, picture: string, y: number): Piece {
  return { shape, box: boxFrom(picture), x: 3, y, rotation: 0, tile: 0 };
}

export const SPAWNS: Readonly<Record<Shape, Piece>> = {
  O: spawn("O", ".... .XX. .XX. ....", -1),
  I: spawn("I", ".X.. .X.. .X.. .X..", 0),
  T: spawn("T", ".... .X.. XXX. ....", -1),
  J: spawn("J", ".XX. .X.. .X.. ....", 0),
  L: spawn("L", ".XX. ..X. ..X. ....", 0),
  S: spawn("S", ".... .XX. XX.. ....", -1),
  Z: spawn("Z", ".... .XX. ..XX ....", -1),
};

/** Every shape turns in a 4x4 box, in place, so the three-wide ones wobble. */
export function turned(piece: Piece): Piece {
  const rotation = (piece.rotation + 1) % 4;
  return { ...piece, box: turnBoxClockwise(piece.box, 4), rotation };
}

export const POINTS_BY_ROWS = [0, 10, 30, 60, 100] as const;

/** Adventure Game Studio runs 40 loops a second. */
export const LOOP_MS = 25;
/** Speed is the number of loops between falls, so it drops as the game gets faster. */
export const FIRST_SPEED = 40;
export const SPEED_STEP = 5;
export const LAST_SPEED = 10;
/** The tally has to exceed this, so a level takes at least eleven rows. */
export const TALLY_LIMIT = 10;
