import { createFramebuffer, type Framebuffer } from "../../gfx/framebuffer.ts";

/** A picture made by asking for each pixel in turn. */
export function paint(
  width: number,
  height: number,
  pixelAt: (x: number, y: number) => number,
): Framebuffer {
  const picture = createFramebuffer(width, height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) picture.pixels[at++] = pixelAt(x, y);
  }
  return picture;
}

/** Makes each piece of art the first time that it is asked for, and keeps it. */
export function once<Args extends (string | number | undefined)[], Made>(
  make: (...args: Args) => Made,
): (...args: Args) => Made {
  const made = new Map<string, Made>();
  return (...args) => {
    const key = args.join();
    if (!made.has(key)) made.set(key, make(...args));
    return made.get(key)!;
  };
}
