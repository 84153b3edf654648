/**
 * Judges one placement. It is a mistake only if some other placement is clearly better to every
 * judge of the panel, and for a reason that can be seen.
 */
import { VISIBLE_ROWS } from "../../core/board.ts";
import type { Move, Reason, ReasonType, Severity } from "../../play/review.ts";
import { hasSameCells, type Placement } from "../search/position.ts";
import { type Judge, judgesOf } from "./judges.ts";
import { qualityOf } from "./picture.ts";
import { placementCovering, reachablePlacements } from "./reach.ts";
import { reason, reasonsFor } from "./reasons.ts";
import { type Result, resultOf, type Scene, sceneOf } from "./result.ts";
import type { Turn } from "./turns.ts";

export interface Fault {
  readonly severity: Severity;
  readonly played: Move;
  readonly better: Move;
  readonly reasons: readonly Reason[];
}

export interface Verdict {
  readonly quality: number;
  readonly cost: number;
  readonly fault: Fault | null;
}

/** The cost at which each severity begins. */
const COSTS: Readonly<Record<Severity, number>> = { inaccuracy: 0.6, mistake: 1.1, blunder: 2.2 };
const MOST_COST = 5;
/** How much of its cost a placement keeps when nothing can be shown against it. */
const UNEXPLAINED_COST = 0.4;
/** A suggestion with the piece that the player used is easier to learn from. */
const OTHER_SHAPE_HANDICAP = 0.25;
/** Each judge puts forward this many placements. */
const NOMINEES = 2;
/** The share of a turn's nodes for a judge's quick look, and for each closer one. */
const RANKING_SHARE = 0.2;
const RATING_SHARE = 0.06;

/** These forgo something but do the stack no lasting harm, so alone they make no blunder. */
const MILD_REASONS: readonly ReasonType[] = [
  "left-overhang",
  "missed-perfect-clear",
  "missed-spin",
  "blocked-slot",
  "missed-clear",
  "broke-back-to-back",
  "wasted-t",
  "made-pit",
  "rough-surface",
];
const MOST_MILD_COST = 2;

interface Alternative {
  readonly result: Result;
  /** How much better it is than the player's, to the judge who likes it least. */
  readonly gain: number;
}

function alternativesTo(scene: Scene, played: Placement, nodes: number): Alternative[] {
  const judges = judgesOf(scene);
  const reachable = reachablePlacements(scene.situation);
  const finish = reachable.find((placement) => resultOf(scene, placement).finishes);
  if (finish) return [{ result: resultOf(scene, finish), gain: COSTS.mistake }];

  const nominees = new Set<Placement>();
  for (const judge of judges) {
    const ranked = judge.rank(reachable, nodes * RANKING_SHARE);
    if (ranked[0] && hasSameCells(ranked[0], played) && ranked[0].spin === played.spin) return [];
    const sameShape = ranked.filter(({ shape }) => shape === played.shape).slice(0, 1);
    for (const placement of [...ranked.slice(0, NOMINEES), ...sameShape]) nominees.add(placement);
  }
  const rate = (judge: Judge, placement: Placement): number =>
    judge.rate(placement, nodes * RATING_SHARE);
  const ratings = judges.map((judge) => rate(judge, played));
  return [...nominees].map((placement) => ({
    result: resultOf(scene, placement),
    gain: Math.min(...judges.map((judge, at) => rate(judge, placement) - ratings[at]!)),
  }));
}

/** Whether the piece locks in the well and leaves any next piece room to appear. */
function isSafe({ move, after }: Result, { situation }: Scene): boolean {
  const spawnRow = situation.rules === "modern" ? VISIBLE_ROWS : VISIBLE_ROWS - 4;
  const rising = move.clearedRows > 0 ? 0 : Math.min(situation.incoming, 8);
  return move.cells.some(([, y]) => y >= 0) &&
    after.subarray(3, 8).every((column) => column >> spawnRow - rising === 0);
}

function severityOf(cost: number): Severity {
  return cost >= COSTS.blunder ? "blunder" : cost >= COSTS.mistake ? "mistake" : "inaccuracy";
}

/** `nodes` is about how many placements its searches may look at. */
export function judgeTurn({ situation, lock, ending }: Turn, nodes: number): Verdict {
  const scene = sceneOf(situation);
  const placement = placementCovering(lock.piece, lock.spin);
  const played = resultOf(scene, placement);
  const isFatal = ending === "topped-out";
  const quality = isFatal ? 0 : qualityOf(played.after, situation.incoming);
  const alternatives = ending === "finished" ? [] : alternativesTo(scene, placement, nodes);

  let verdict: Verdict = { quality, cost: 0, fault: null };
  let bestMerit = -Infinity;
  for (const { result: better, gain } of alternatives) {
    const reasons = reasonsFor(scene, played, better);
    if (isFatal && isSafe(better, scene)) reasons.unshift(reason("topped-out"));
    if (gain < COSTS.inaccuracy || reasons.length === 0) {
      const cost = Math.max(verdict.cost, Math.min(gain, UNEXPLAINED_COST));
      verdict = { ...verdict, cost };
      continue;
    }
    const merit = gain - (better.move.shape === played.move.shape ? 0 : OTHER_SHAPE_HANDICAP);
    if (merit <= bestMerit) continue;
    bestMerit = merit;
    const isMild = reasons.every(({ type }) => MILD_REASONS.includes(type));
    const cost = Math.min(gain, isMild ? MOST_MILD_COST : MOST_COST);
    const fault = { severity: severityOf(cost), played: played.move, better: better.move, reasons };
    verdict = { quality, cost, fault };
  }
  return verdict;
}
