/**
 * Tunes the search's weights by self-play, with an evolution strategy: each generation plays pairs
 * of opposite random changes on the same seeds, and moves toward whichever of a pair did better.
 *
 *     deno run scripts/tune.ts [GENERATIONS] [NODES] [SEED]
 *
 * It starts from src/bot/search/weights.ts, and prints the weights after each generation.
 */
import { ATTACK_WEIGHTS, type Weights } from "../src/bot/search/weights.ts";
import { randomSequence } from "../src/core/random.ts";
import { selfPlay } from "./bot/self_play.ts";

const PAIRS = 12;
const SOLO_PIECES = 400;
const PRESSED_PIECES = 200;
/** More than the bot can cancel, so that it has to dig. */
const PRESSURE = 1;
const PRESSED_SHARE = 0.3;
const TOP_OUT_ROWS = 25;
const RELATIVE_SPREAD = 0.2;
const LEARNING_RATE = 1.5;

/** `attackRow` is the unit of all the others. */
const NAMES = (Object.keys(ATTACK_WEIGHTS) as (keyof Weights)[])
  .filter((name) => name !== "attackRow");

/** Weights that multiply large counts get finer steps. */
function spreadOf(name: keyof Weights): number {
  const isFine = /Squared|haste|^height|^step|parity|blockOverHole|flatStep/.test(name);
  return Math.abs(ATTACK_WEIGHTS[name]) * RELATIVE_SPREAD + (isFine ? 6 : 50);
}

function weightsAt(offsets: readonly number[]): Weights {
  const weights = { ...ATTACK_WEIGHTS };
  NAMES.forEach((name, at) => weights[name] += Math.round(offsets[at]! * spreadOf(name)) | 0);
  return weights;
}

/** Garbage rows a piece, alone and under pressure, less a price for each top-out. */
function fitness(weights: Weights, seed: number, nodes: number): number {
  const rate = (pieces: number, pressure: number): number => {
    const { attack, topOuts } = selfPlay({ seed, pieces, pressure }, {
      budget: { nodes },
      weights,
    });
    return (attack - topOuts * TOP_OUT_ROWS) / pieces;
  };
  return rate(SOLO_PIECES, 0) * (1 - PRESSED_SHARE) +
    rate(PRESSED_PIECES, PRESSURE) * PRESSED_SHARE;
}

function tune(generations: number, nodes: number, seed: number): void {
  const random = randomSequence(seed, "tuning");
  let centre = NAMES.map(() => 0);
  for (let generation = 1; generation <= generations; generation++) {
    const pairs = Array.from({ length: PAIRS }, () => {
      const change = NAMES.map(() => random(2) * 2 - 1);
      const gameSeed = random(2 ** 31);
      const [ahead, behind] = [1, -1].map((sign) =>
        fitness(weightsAt(centre.map((offset, at) => offset + sign * change[at]!)), gameSeed, nodes)
      );
      return { change, gain: ahead! - behind!, mean: (ahead! + behind!) / 2 };
    });
    const scale = LEARNING_RATE / PAIRS / Math.hypot(...pairs.map(({ gain }) => gain), 1e-9) *
      Math.sqrt(PAIRS);
    centre = centre.map((offset, at) =>
      pairs.reduce((sum, { change, gain }) => sum + change[at]! * gain * scale, offset)
    );
    const meanFitness = pairs.reduce((sum, { mean }) => sum + mean, 0) / PAIRS;
    console.log(JSON.stringify({ generation, meanFitness, weights: weightsAt(centre) }));
  }
}

if (import.meta.main) {
  const [generations = 40, nodes = 4000, seed = 1] = Deno.args.map(Number);
  tune(generations, nodes, seed);
}
