import { assert, assertEquals } from "@std/assert";
import { createFramebuffer } from "../../../src/gfx/framebuffer.ts";
import {
  enlarge,
  framePoint,
  largestScale,
  letterbox,
} from "../../../src/platform/sdl/viewport.ts";

const frame = { width: 640, height: 480 };

Deno.test("the frame is centred at the largest whole scale, in a window of any size", () => {
  for (let width = 640; width < 4000; width += 137) {
    for (let height = 480; height < 2400; height += 91) {
      const view = letterbox(frame, { width, height });
      assertEquals(view.scale, largestScale(frame, { width, height }));
      assert(Number.isInteger(view.scale) && view.x >= 0 && view.y >= 0);
      assert(view.width + 640 > width || view.height + 480 > height);
      assert(width - view.width - 2 * view.x <= 1 && height - view.height - 2 * view.y <= 1);
    }
  }
});

Deno.test("a window smaller than the frame still holds all of it", () => {
  assertEquals(
    letterbox(frame, { width: 320, height: 400 }),
    { x: 0, y: 80, width: 320, height: 240, scale: 0.5 },
  );
  assertEquals(letterbox(frame, { width: 1, height: 1 }).height, 1);
  assertEquals(largestScale(frame, { width: 0, height: -40 }), 1);
});

Deno.test("on a high-DPI display, the scale and the pointer follow pixels and not points", () => {
  // At 150%, this is 1500x1200 pixels: scale 2, with bars of 110 and 120.
  const sizes = {
    frame,
    points: { width: 1000, height: 800 },
    pixels: { width: 1500, height: 1200 },
  };
  assertEquals(framePoint({ x: 500, y: 400 }, sizes), { x: 320, y: 240 });
  assertEquals(framePoint({ x: 74, y: 80 }, sizes), { x: 0, y: 0 });
  assertEquals(framePoint({ x: 73, y: 79 }, sizes), { x: -1, y: -1 });
});

Deno.test("enlarging swaps red with blue, and touches only its rectangle", () => {
  const picture = createFramebuffer(2, 2);
  picture.pixels.set([1, 2, 3, 0xff332211]);
  for (const scale of [1, 2, 3, 4]) {
    const into = { pixels: new Int32Array(100), pixelsPerRow: 10 };
    const view = { x: 1, y: 2, width: 2 * scale, height: 2 * scale, scale };
    enlarge(picture, { x: 1, y: 1, width: 1, height: 1 }, into, view);
    into.pixels.forEach((pixel, at) => {
      const [x, y] = [at % 10 - 1 - scale, Math.floor(at / 10) - 2 - scale];
      assertEquals(pixel, x >= 0 && x < scale && y >= 0 && y < scale ? 0x112233 : 0);
    });
  }
});
