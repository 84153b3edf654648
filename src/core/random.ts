/**
 * Seeded random numbers. The nth number of a stream is a hash of the seed, the stream's name and n,
 * so a game's whole random state is a few counters. Replays depend on every bit of this file.
 */

function scramble(value: number): number {
  let bits = Math.imul(value ^ value >>> 16, 0x85ebca6b);
  bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
  return (bits ^ bits >>> 16) >>> 0;
}

const TWO_TO_32 = 2 ** 32;
const GOLDEN_STEP = 0x9e3779b9;

/** Gives the stream's `index`th number, a whole number from 0 up to but not including `bound`. */
export type RandomStream = (index: number, bound: number) => number;

export function randomStream(seed: number, name: string): RandomStream {
  let key = scramble(scramble(seed | 0) + Math.floor(seed / TWO_TO_32) | 0);
  for (const letter of name) key = scramble(key + letter.charCodeAt(0) | 0);
  return (index, bound) =>
    Math.floor(scramble(scramble(Math.imul(index, GOLDEN_STEP)) ^ key) / TWO_TO_32 * bound);
}

/** A stream read in order, for users that never go back: effects, bots and tests. */
export function randomSequence(seed: number, name: string): (bound: number) => number {
  const stream = randomStream(seed, name);
  let index = 0;
  return (bound) => stream(index++, bound);
}
