import type { Move } from "../../play/review.ts";
import { judgesOf } from "./judges.ts";
import { reachablePlacements } from "./reach.ts";
import { resultOf, sceneOf, survives } from "./result.ts";
import type { Situation } from "./situation.ts";

const HINT_NODES = 100_000;

/** The best placement that the piece can still reach, or the one that hold would bring. */
export function hintFor(situation: Situation, nodes = HINT_NODES): Move {
  const scene = sceneOf(situation);
  const ranked = judgesOf(scene)[0]!.rank(reachablePlacements(situation), nodes);
  const results = ranked.map((placement) => resultOf(scene, placement));
  return (results.find(({ finishes }) => finishes) ??
    results.find((result) => survives(scene, result)) ?? results[0]!).move;
}
