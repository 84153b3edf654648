/** One move in the search: the node that it leads to, and that node's score. */
import { COLUMNS } from "../../core/board.ts";
import { MOST_ROWS_RISING } from "../../rules/modern/garbage.ts";
import { attackOf, isDifficult } from "../../rules/modern/scoring.ts";
import { BACK_TO_BACK, EARNED, RISEN, ROOT, SPARE, STREAK, WAITING } from "./beam.ts";
import { heightOf, settle, usedRowsOf } from "./bitboard.ts";
import { evaluate } from "./evaluate.ts";
import {
  FULL_SPIN,
  I_SHAPE,
  MINI_SPIN,
  moveOrientation,
  moveSpin,
  moveY,
  SPAWN_ROW,
  SPINS,
  T_SHAPE,
} from "./geometry.ts";
import type { Weights } from "./weights.ts";

export const NO_SHAPE = 7;
/** The value of a placement that ends the game. */
export const LOST = -1_000_000;

const stack = new Int32Array(COLUMNS);

function rateClear(rows: number, spin: number, weights: Weights): number {
  if (spin === MINI_SPIN) return weights.miniSpin;
  if (spin === FULL_SPIN) {
    return rows === 1 ? weights.spinSingle : rows === 2 ? weights.spinDouble : weights.spinTriple;
  }
  if (rows <= 2) return rows === 1 ? weights.single : weights.double;
  return rows === 3 ? weights.triple : weights.quad;
}

/** Updates the chains and cancels garbage. Gives the reward. */
function recordClear(node: Int32Array, rows: number, spin: number, weights: Weights): number {
  const difficult = isDifficult(rows, SPINS[spin]!);
  const perfect = usedRowsOf(node) === 0 && node[RISEN] === 0;
  const backToBack = difficult && node[BACK_TO_BACK] === 1;
  const attack = attackOf(rows, SPINS[spin]!, node[STREAK]!, backToBack, perfect);
  node[BACK_TO_BACK] = difficult ? 1 : 0;
  node[STREAK]!++;
  node[WAITING] = Math.max(node[WAITING]! - attack, 0);
  return attack * weights.attackRow + rateClear(rows, spin, weights) +
    (perfect ? weights.perfectClear : 0);
}

/**
 * Writes to `child` what `move` makes of `parent`, where `next` is the queue's next shape and
 * `depth` pieces have gone before. False if the move ends the game.
 */
export function playMove(
  parent: Int32Array,
  move: number,
  next: number,
  depth: number,
  weights: Weights,
  child: Int32Array,
): boolean {
  if (moveY(move) + parent[RISEN]! >= SPAWN_ROW) return false;
  for (let field = 0; field <= ROOT; field++) child[field] = parent[field]!;
  const shape = moveOrientation(move) >> 2;
  if (shape !== next) child[SPARE] = next;
  const rows = settle(child, move);
  let reward = 0;
  if (rows > 0) {
    reward = recordClear(child, rows, moveSpin(move), weights);
    if (reward > 0) reward -= reward * depth * weights.haste / 1000 | 0;
  } else {
    const rising = Math.min(child[WAITING]!, MOST_ROWS_RISING);
    child[STREAK] = 0;
    child[WAITING]! -= rising;
    child[RISEN]! += rising;
  }
  if (shape === T_SHAPE && (rows === 0 || moveSpin(move) !== FULL_SPIN)) reward += weights.wastedT;
  child[EARNED]! += reward;
  return true;
}

/** Whether some shape could not spawn, which matters once the previews run out. */
function blocksSpawn(node: Int32Array): boolean {
  const middle = node[3]! | node[4]! | node[5]! | node[6]!;
  return heightOf(middle) + node[RISEN]! > SPAWN_ROW;
}

/** Rewards so far plus what the node promises, with `queuedTs` Ts still to come in the previews. */
export function scoreNode(
  node: Int32Array,
  queuedTs: number,
  toBeat: number,
  weights: Weights,
): number {
  let score = node[EARNED]! + node[BACK_TO_BACK]! * weights.backToBack +
    node[STREAK]! * weights.combo;
  const spare = node[SPARE]!;
  if (spare === T_SHAPE) score += weights.heldT;
  else if (spare === I_SHAPE) score += weights.heldI;
  if (blocksSpawn(node)) score += LOST / 10;
  for (let x = 0; x < COLUMNS; x++) stack[x] = node[x]!;
  const tCount = queuedTs + (spare === T_SHAPE ? 1 : 0);
  return score + evaluate(stack, tCount, node[RISEN]! + node[WAITING]!, toBeat - score, weights) |
    0;
}
