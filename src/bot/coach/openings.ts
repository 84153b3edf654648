/**
 * Learnt openings look dreadful half built, and reach past the previews because the bag can be
 * counted on. Like a chess site's book moves, they are not judged.
 */
import { stackOf } from "../survival/rating.ts";
import { countCells, shutHolesOf } from "./picture.ts";
import type { Turn } from "./turns.ts";

const LONGEST_PERFECT_CLEAR = 10;
/** Three bags. */
const LONGEST_SPIN_OPENING = 21;

/** How many of the turns, which start in an empty well, make an opening that comes off. */
function openingLength(turns: readonly Turn[]): number {
  let hasOnlySpun = true;
  for (const [index, { lock, round }] of turns.entries()) {
    if (round !== turns[0]!.round) break;
    if (lock.perfect && (hasOnlySpun || index < LONGEST_PERFECT_CLEAR)) return index + 1;
    if (lock.rows.length === 0) continue;
    hasOnlySpun &&= lock.spin === "full";
    const after = stackOf(lock.before.withPiece(lock.piece).withoutRows(lock.rows));
    if (hasOnlySpun && countCells(shutHolesOf(after)) === 0) return index + 1;
  }
  return 0;
}

/** The turns that lead from an empty well to a perfect clear, or by T-spins to a whole stack. */
export function openingTurns(turns: readonly Turn[]): Set<Turn> {
  return new Set(turns.flatMap(({ lock }, index) => {
    if (lock.before.stackHeight() > 0) return [];
    const opening = turns.slice(index, index + LONGEST_SPIN_OPENING);
    return opening.slice(0, openingLength(opening));
  }));
}
