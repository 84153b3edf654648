import { SHAPES } from "../../core/piece.ts";
import { randomStream } from "../../core/random.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import { SCREEN_WIDTH } from "../../gfx/framebuffer.ts";
import { MODERN_COLOURS } from "../art/block_colours.ts";

export const CONFETTI_MS = 2600;
const FLAKES = 90;

/** A shower of small blocks, `ageMs` after it began. */
export function drawConfetti(list: DrawList, ageMs: number): void {
  const random = randomStream(0, "confetti");
  const age = ageMs / CONFETTI_MS;
  for (let flake = 0; flake < FLAKES && age < 1; flake++) {
    const trait = (which: number, bound: number): number => random(flake * 5 + which, bound);
    const sway = Math.sin(age * (8 + trait(0, 8)) + flake);
    const x = trait(1, SCREEN_WIDTH) + 14 * sway;
    const y = age * (260 + trait(2, 320)) - trait(3, 160);
    const size = 4 + trait(4, 4);
    const rect = { x, y, width: Math.max(2, size * Math.abs(sway)), height: size };
    list.fill(rect, MODERN_COLOURS[SHAPES[flake % SHAPES.length]!], Math.min(1, 4 * (1 - age)));
  }
}
