/** Games by the bots, with blunders at known pieces. The coach has no part in making them. */
import { advise } from "../../../src/bot/advice.ts";
import { placementCovering } from "../../../src/bot/coach/reach.ts";
import type { Mind } from "../../../src/bot/levels.ts";
import { findRoute } from "../../../src/bot/player/route.ts";
import { hasSameCells, type Placement, placementCells } from "../../../src/bot/search/position.ts";
import { positionOf } from "../../../src/bot/search/position.ts";
import { FASTEST_PACE, planPiece, playPlan } from "../../../src/bot/survival/planner.ts";
import { withPieceInPlay } from "../../../src/bot/survival/planner.ts";
import { columnsCovered, ratePlacement, stackOf } from "../../../src/bot/survival/rating.ts";
import { rehearse } from "../../../src/bot/survival/rehearsal.ts";
import { findRoutes, type OriginalId, stepsOf } from "../../../src/bot/survival/routes.ts";
import type { Board } from "../../../src/core/board.ts";
import { DEFAULT_HANDLING } from "../../../src/core/handling.ts";
import { cellsOf } from "../../../src/core/piece.ts";
import { randomSequence } from "../../../src/core/random.ts";
import { Recorder } from "../../../src/play/recorder.ts";
import type { Script } from "../../../src/play/script.ts";
import type { GameSpec } from "../../../src/play/spec.ts";

/**
 * `random` is any placement from the worse half of the bot's own ranking. `misdrop` is the bot's
 * choice a column off, where that covers empty cells.
 */
export type BlunderKind = "random" | "misdrop";

export interface Trial {
  readonly spec: Pick<GameSpec, "rules"> & Partial<GameSpec>;
  /** How the Modern bot plays. */
  readonly style?: Mind["style"];
  readonly nodes?: number;
  readonly pieces: number;
  readonly blunders?: { readonly kind: BlunderKind; readonly every: number };
}

const PIECE_MS = 400;

function coversGap(board: Board, placement: Placement): boolean {
  const cells = placementCells(placement);
  return cells.some(([x, y]) =>
    board.isFree(x, y + 1) && !cells.some((other) => other[0] === x && other[1] === y + 1)
  );
}

/** The blunders of a kind among placements that are ranked best first. */
function blundersAmong(ranked: Placement[], board: Board, kind: BlunderKind): Placement[] {
  if (kind === "random") return ranked.slice(Math.ceil(ranked.length / 2));
  const meant = ranked[0]!;
  return coversGap(board, meant)
    ? []
    : ranked.filter((other) =>
      other.shape === meant.shape && other.rotation === meant.rotation &&
      Math.abs(other.x - meant.x) === 1 && coversGap(board, other)
    );
}

/** Picks a blunder from the ranked placements, or leaves the bot to its choice. */
type Saboteur = (ranked: Placement[], board: Board) => Placement | undefined;

function playOriginal(recorder: Recorder, sabotage?: Saboteur): void {
  const session = withPieceInPlay(recorder.session);
  const { board, piece, next } = session.seats[0]!.view();
  let plan = planPiece(session, FASTEST_PACE);
  if (piece && plan && sabotage) {
    const routes = findRoutes(session.spec.rules as OriginalId, board, piece, FASTEST_PACE.keyMs)
      .map((route) => ({
        route,
        placement: placementCovering(route.piece),
        value: ratePlacement(stackOf(board), columnsCovered(cellsOf(route.piece)), next[0]!.shape),
      })).sort((a, b) => b.value - a.value);
    const blunder = sabotage(routes.map(({ placement }) => placement), board);
    const route = blunder && routes.find((one) => hasSameCells(one.placement, blunder))!.route;
    if (route) plan = rehearse(session, stepsOf(route), FASTEST_PACE);
  }
  playPlan(recorder, plan);
}

function playModern(recorder: Recorder, seat: number, trial: Trial, sabotage?: Saboteur): void {
  const { session } = recorder;
  const view = session.seats[seat]!.view();
  const position = positionOf(view);
  if (!position) return;
  const { style = "spinner", nodes = 40_000 } = trial;
  const mind = { budget: { nodes }, depth: 6, holds: true, style, slips: 0 };
  const ranked = advise({ position, mind, luck: 0 });
  const route = findRoute(view, sabotage?.(ranked, view.board) ?? ranked[0]!);
  for (const { action } of route?.steps ?? [{ action: "hard-drop" as const }]) {
    recorder.input({ ms: session.ms, seat, type: "tap", action });
  }
}

/** `blundered` holds the numbers, from 0, of seat 0's blunders. */
export function playTrial(trial: Trial): { script: Script; blundered: number[] } {
  const spec = { seed: 1, handling: DEFAULT_HANDLING, ...trial.spec };
  const recorder = Recorder.start(spec);
  const { session } = recorder;
  const random = randomSequence(spec.seed, "blunders");
  const blundered: number[] = [];
  for (let index = 0; index < trial.pieces && !session.outcome; index++) {
    const { blunders } = trial;
    const isDue = blunders && index >= (blundered.at(-1) ?? 0) + blunders.every;
    const sabotage: Saboteur | undefined = !isDue ? undefined : (ranked, board) => {
      const choices = blundersAmong(ranked, board, blunders.kind);
      if (choices.length > 0) blundered.push(index);
      return choices[random(choices.length)];
    };
    if (spec.rules !== "modern") playOriginal(recorder, sabotage);
    else {
      session.advanceTo(session.match?.interval?.untilMs ?? session.ms + PIECE_MS);
      playModern(recorder, 0, trial, sabotage);
      if (session.match) playModern(recorder, 1, { ...trial, style: "stacker", nodes: 5000 });
    }
  }
  return { script: recorder.script(), blundered };
}
