import type { Block } from "../../core/board.ts";
import {
  BLACK,
  clamp01,
  type Colour,
  colourOf,
  luma,
  mix,
  toPixel,
  WHITE,
} from "../../gfx/colour.ts";
import type { Framebuffer } from "../../gfx/framebuffer.ts";
import { paint } from "./paint.ts";

const { abs, hypot, max, min, SQRT1_2 } = Math;

/** How far a point is outside each block's mark, on a tile that runs from -1 to 1 both ways. */
const MARKS: Readonly<Record<Block, (x: number, y: number) => number>> = {
  I: (x, y) => max(abs(x) - 0.58, abs(y) - 0.18),
  O: (x, y) => abs(max(abs(x), abs(y)) - 0.44) - 0.12,
  T: (x, y) => max(y - 0.45, abs(x) * 0.87 - y * 0.5 - 0.3),
  J: (x, y) => hypot(x, y) - 0.36,
  L: (x, y) => max(min(abs(x), abs(y)) - 0.13, max(abs(x), abs(y)) - 0.6),
  S: (x, y) => max(abs(x + y) * SQRT1_2 - 0.16, abs(x - y) * SQRT1_2 - 0.7),
  Z: (x, y) => max(abs(abs(x) - 0.33) - 0.12, abs(y) - 0.56),
  G: (x, y) => hypot(abs(x) - 0.36, abs(y) - 0.36) - 0.16,
};

/** The tile with its block's mark on it: dark on a light `colour`, light on a dark one. */
export function withPattern(tile: Framebuffer, block: Block, colour: Colour): Framebuffer {
  const half = tile.width / 2;
  const ink = luma(colour) > 118 ? BLACK : WHITE;
  return paint(tile.width, tile.height, (x, y) => {
    const outsidePx = half * MARKS[block]((x + 0.5) / half - 1, (y + 0.5) / half - 1);
    const under = colourOf(tile.pixels[y * tile.width + x]!);
    return toPixel(mix(under, ink, 0.8 * clamp01(0.5 - outsidePx)));
  });
}
