import type { Dealer } from "../../core/dealer.ts";
import { SHAPES } from "../../core/piece.ts";
import { randomStream } from "../../core/random.ts";

/** Deals the seven shapes in a random order, then again in a new one. */
export function bagDealer(seed: number): Dealer {
  const stream = randomStream(seed, "bags");
  return (index) => {
    const bag = [...SHAPES];
    for (let draw = index - index % SHAPES.length; draw < index; draw++) {
      bag.splice(stream(draw, bag.length), 1);
    }
    return bag[stream(index, bag.length)]!;
  };
}
