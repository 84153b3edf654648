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

/** A transparent picture, the size of the screen unless told otherwise. */
export function createFramebuffer(width = SCREEN_WIDTH, height = SCREEN_HEIGHT): Framebuffer {
  return { width, height, pixels: new Uint32Array(width * height) };
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}
