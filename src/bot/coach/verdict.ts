/**
 * Judges one placement. It is a mistake only if some other placement is clearly better to every
 * judge of the panel, and for a reason that can be seen.
 */
import type { Move, Reason, ReasonType, Severity } from "../../play/review.ts";
import { SEVERITIES } from "../../play/review.ts";
import { packPlacement, type Placement } from "../search/position.ts";
import { type Judge, judgesOf } from "./judges.ts";
import { rounded } from "./numbers.ts";
import { countCells, qualityOf } from "./picture.ts";
import { placementCovering, reachablePlacements } from "./reach.ts";
import { reason, reasonsFor } from "./reasons.ts";
import { type Result, resultOf, type Scene, sceneOf, survives } from "./result.ts";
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
/** These forgo something but do the stack no lasting harm, so alone they cost only so much. */
const MOST_COST_OF: Readonly<Partial<Record<ReasonType, number>>> = {
  "left-overhang": 2,
  "missed-perfect-clear": 2,
  "missed-spin": 2,
  "blocked-slot": 2,
  "missed-clear": 2,
  "made-pit": 2,
  "rough-surface": 1.5,
  "broke-back-to-back": 1,
  "wasted-t": 1,
};
/** The most that a placement costs when nothing can be shown against it. */
const UNEXPLAINED_COST = 0.4;
/** It is easier to learn from a suggestion that uses the same piece, and that covers nothing. */
const OTHER_SHAPE_HANDICAP = 0.25;
const OVERHANG_HANDICAP = 0.5;

/** Each judge puts forward this many placements. */
const NOMINEES = 2;
/** The share of a turn's nodes for a judge's quick look, and for each closer one. */
const RANKING_SHARE = 0.2;
const RATING_SHARE = 0.06;

interface Alternative {
  readonly better: Result;
  /** How much better it is than the player's, to the judge who likes it least. */
  readonly gain: number;
}

/** The best of `options`, set against `played`. None if a judge would have played that too. */
function alternativesTo(
  scene: Scene,
  played: Placement,
  options: readonly Placement[],
  nodes: number,
): Alternative[] {
  const judges = judgesOf(scene);
  const nominees = new Set<Placement>();
  for (const judge of judges) {
    const ranked = judge.rank(options, nodes * RANKING_SHARE);
    if (ranked[0] && packPlacement(ranked[0]) === packPlacement(played)) return [];
    const sameShape = ranked.filter(({ shape }) => shape === played.shape).slice(0, 1);
    for (const placement of [...ranked.slice(0, NOMINEES), ...sameShape]) nominees.add(placement);
  }
  const rate = (judge: Judge, placement: Placement): number =>
    judge.rate(placement, nodes * RATING_SHARE);
  const ratings = judges.map((judge) => rate(judge, played));
  return [...nominees].map((placement) => ({
    better: resultOf(scene, placement),
    gain: rounded(Math.min(...judges.map((judge, at) => rate(judge, placement) - ratings[at]!)), 2),
  }));
}

interface Charge extends Alternative {
  readonly reasons: readonly Reason[];
}

/** What can be held against a placement. Losing the game, or not winning it, needs no judge. */
function chargesAgainst(scene: Scene, turn: Turn, placement: Placement, nodes: number): Charge[] {
  const reachable = reachablePlacements(scene.situation);
  const played = resultOf(scene, placement);
  const where = (test: (result: Result) => boolean): Placement[] =>
    reachable.filter((option) => test(resultOf(scene, option)));

  const [finish] = scene.situation.rowsToGo !== null ? where(({ finishes }) => finishes) : [];
  if (finish) {
    const reasons = [reason("missed-finish")];
    return [{ better: resultOf(scene, finish), gain: COSTS.inaccuracy, reasons }];
  }
  if (turn.ending === "topped-out" && !survives(scene, played)) {
    const safe = where((result) => survives(scene, result));
    return alternativesTo(scene, placement, safe, nodes).map(({ better, gain }) => ({
      better,
      gain: Math.max(gain, COSTS.blunder),
      reasons: [reason("topped-out"), ...reasonsFor(scene, played, better)],
    }));
  }
  return alternativesTo(scene, placement, reachable, nodes)
    .map((one) => ({ ...one, reasons: reasonsFor(scene, played, one.better) }));
}

function meritOf({ better, gain }: Charge, played: Result): number {
  return gain - (better.move.shape === played.move.shape ? 0 : OTHER_SHAPE_HANDICAP) -
    (countCells(better.newHoles) > 0 ? OVERHANG_HANDICAP : 0);
}

function severityOf(cost: number): Severity {
  return SEVERITIES.findLast((severity) => cost >= COSTS[severity])!;
}

function verdictOn(turn: Turn, nodes: number): Verdict {
  const { situation, lock, ending } = turn;
  const scene = sceneOf(situation);
  const placement = placementCovering(lock.piece, lock.spin);
  const played = resultOf(scene, placement);
  const quality = ending === "topped-out" ? 0 : qualityOf(played.after, situation.incoming);
  if (nodes === 0 || ending === "finished") return { quality, cost: 0, fault: null };

  const charges = chargesAgainst(scene, turn, placement, nodes);
  const [charge] = charges
    .filter(({ gain, reasons }) => gain >= COSTS.inaccuracy && reasons.length > 0)
    .sort((a, b) => meritOf(b, played) - meritOf(a, played));
  if (!charge) {
    const cost = Math.min(UNEXPLAINED_COST, Math.max(0, ...charges.map(({ gain }) => gain)));
    return { quality, cost, fault: null };
  }
  const { better, gain, reasons } = charge;
  const cost = Math.min(
    gain,
    Math.max(...reasons.map(({ type }) => MOST_COST_OF[type] ?? MOST_COST)),
  );
  const fault = { severity: severityOf(cost), played: played.move, better: better.move, reasons };
  return { quality, cost, fault };
}

/** `nodes` is about how many placements its searches may look at. With 0 it finds no fault. */
export function judgeTurn(turn: Turn, nodes: number): Verdict {
  const { situation, lastIncoming: incoming } = turn;
  const verdict = verdictOn(turn, nodes);
  if (!verdict.fault || incoming === situation.incoming) return verdict;
  // Garbage came in the middle of the turn. The player may have answered it, or had no time to.
  const later = verdictOn({ ...turn, situation: { ...situation, incoming } }, nodes);
  return later.cost < verdict.cost ? later : verdict;
}
