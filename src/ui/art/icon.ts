import { boxFrom, type Shape } from "../../core/piece.ts";
import { clamp01, colourOf, mix, toPixel } from "../../gfx/colour.ts";
import type { Framebuffer } from "../../gfx/framebuffer.ts";
import { copyPicture, fillGradient, surfaceOf } from "../../gfx/rasterizer.ts";
import { MODERN_COLOURS } from "./block_colours.ts";
import { paint } from "./paint.ts";
import { shadedTile } from "./tiles.ts";

/** A T about to drop into its slot, on a grid of five cells by five. */
const PIECES: readonly (readonly [Shape, string])[] = [
  ["T", "..... .XXX. ..X.."],
  ["L", "..... ..... ..... X.... XX..."],
  ["I", "..... ..... ..... ....X ...XX"],
];
const GRID_CELLS = 5;

/** The game's icon, for sizes from 32 px. */
export function createIcon(sizePx = 64): Framebuffer {
  const plate = paint(sizePx, sizePx, (_, y) => toPixel(mix(0x2c3470, 0x0d1026, y / sizePx)));
  const surface = surfaceOf(plate);
  const cellPx = Math.floor(sizePx / 6.2);
  const margin = sizePx - GRID_CELLS * cellPx + 1 >> 1;
  const colour = MODERN_COLOURS.T;
  const trail = { x: margin + cellPx, y: 0, width: 3 * cellPx - 1, height: margin + cellPx };
  fillGradient(surface, trail, { colour, alpha: 0 }, { colour, alpha: 0.55 });
  for (const [shape, picture] of PIECES) {
    const tile = shadedTile(MODERN_COLOURS[shape], cellPx);
    for (const [x, y] of boxFrom(picture)) {
      copyPicture(surface, tile, margin + x * cellPx, margin + y * cellPx);
    }
  }
  const radius = sizePx / 6;
  const intoCorner = (at: number): number =>
    Math.max(0, radius - at - 0.5, at + 0.5 + radius - sizePx);
  return paint(sizePx, sizePx, (x, y) => {
    const depth = radius + 0.5 - Math.hypot(intoCorner(x), intoCorner(y));
    return toPixel(colourOf(plate.pixels[y * sizePx + x]!), clamp01(depth));
  });
}
