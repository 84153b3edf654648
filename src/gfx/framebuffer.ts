export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A picture, row by row. Each pixel is the bytes R, G, B, A in memory; A is not premultiplied. */
export interface Framebuffer {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array;
}

export const SCREEN_WIDTH = 640;
export const SCREEN_HEIGHT = 480;
export const SCREEN: Rect = { x: 0, y: 0, width: SCREEN_WIDTH, height: SCREEN_HEIGHT };

/** A transparent picture, the size of the screen unless told otherwise. */
export function createFramebuffer(width = SCREEN_WIDTH, height = SCREEN_HEIGHT): Framebuffer {
  return { width, height, pixels: new Uint32Array(width * height) };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return outer.x <= inner.x && outer.x + outer.width >= inner.x + inner.width &&
    outer.y <= inner.y && outer.y + outer.height >= inner.y + inner.height;
}

/** The part that two rectangles share; its width or height is 0 if there is none. */
export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}

/** Smaller by `margin` on every side, or larger if that is negative. */
export function inset({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}
