import { boxFrom, type Shape } from "../../core/piece.ts";
import { type Colour, mix } from "../../gfx/colour.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import { createFramebuffer, SCREEN, SCREEN_HEIGHT } from "../../gfx/framebuffer.ts";
import { fillGradient, fillRect, type Surface, surfaceOf } from "../../gfx/rasterizer.ts";
import { THEME } from "../theme.ts";
import { MODERN_COLOURS } from "./block_colours.ts";
import { once } from "./paint.ts";

const HORIZON = 0x2b2366;
const CELL_PX = 20;
const TRAIL_PX = 70;

/** Two stacks along the floor, the far one first: each digit is a column's height in cells. */
const STACKS = [
  { heights: "67755644332232211122323344655776", colour: 0x1f1a4e },
  { heights: "44335322211011000001101222433544", colour: 0x131233 },
];

const FALLING: readonly (readonly [shape: Shape, picture: string, x: number, y: number])[] = [
  ["T", "XXX .X.", 20, 90],
  ["I", "X X X X", 100, 200],
  ["S", "X. XX .X", 20, 250],
  ["L", "X. X. XX", 580, 70],
  ["O", "XX XX", 520, 210],
  ["J", ".X .X XX", 580, 250],
];

function skyAt(y: number): Colour {
  return mix(THEME.background, HORIZON, y / SCREEN_HEIGHT);
}

function paintFalling(surface: Surface): void {
  for (const [shape, picture, left, top] of FALLING) {
    const tint = (y: number, amount: number): Colour =>
      mix(skyAt(y), MODERN_COLOURS[shape], amount);
    // Lowest first, so that a block covers the trail of the one below it.
    for (const [column, row] of boxFrom(picture).reverse()) {
      const x = left + column * CELL_PX;
      const y = top + row * CELL_PX;
      const trail = { x, y: y - TRAIL_PX, width: CELL_PX - 1, height: TRAIL_PX };
      fillGradient(surface, trail, { colour: skyAt(trail.y) }, { colour: tint(y, 0.08) });
      fillRect(surface, { x, y, width: CELL_PX - 1, height: CELL_PX - 1 }, tint(y, 0.22));
      fillRect(surface, { x, y, width: CELL_PX - 1, height: 1 }, tint(y, 0.36));
    }
  }
}

/** Only opaque fills, which the engine does natively: this is in the very first frame. */
const menuBackdrop = once(() => {
  const picture = createFramebuffer();
  const surface = surfaceOf(picture);
  fillGradient(surface, SCREEN, { colour: THEME.background }, { colour: HORIZON });
  paintFalling(surface);
  for (const { heights, colour } of STACKS) {
    for (const run of heights.matchAll(/([1-9])\1*/g)) {
      const height = Number(run[1]) * CELL_PX;
      const columns = {
        x: run.index * CELL_PX,
        y: SCREEN_HEIGHT - height,
        width: run[0].length * CELL_PX,
        height,
      };
      fillRect(surface, columns, colour);
      fillRect(surface, { ...columns, height: 1 }, mix(colour, THEME.dim, 0.14));
    }
  }
  return picture;
});

export function drawMenuBackdrop(list: DrawList): void {
  list.picture(menuBackdrop(), 0, 0);
}
