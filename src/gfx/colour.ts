/** 0xRRGGBB. */
export type Colour = number;

export const BLACK = 0x000000;
export const WHITE = 0xffffff;

/** The framebuffer's word for a colour, on a little-endian machine. `alpha` runs from 0 to 1. */
export function toPixel(colour: Colour, alpha = 1): number {
  return Math.round(alpha * 255) << 24 | (colour & 0xff) << 16 | colour & 0xff00 | colour >> 16;
}

export function colourOf(pixel: number): Colour {
  return (pixel & 0xff) << 16 | pixel & 0xff00 | pixel >> 16 & 0xff;
}

export function clamp01(value: number): number {
  return Math.max(0, Math.min(1, value));
}

/** A weight of 1, in the fixed point that `blend` takes. */
export const FULL_WEIGHT = 256;

export function toWeight(alpha: number): number {
  return alpha >= 1 ? FULL_WEIGHT : alpha > 0 ? Math.round(alpha * FULL_WEIGHT) : 0;
}

/** Weighs two colours or two pixels, red and blue in one multiplication. The result is opaque. */
export function blend(under: number, over: number, weight: number): number {
  const rest = FULL_WEIGHT - weight;
  const redBlue = Math.imul(over & 0xff00ff, weight) + Math.imul(under & 0xff00ff, rest) >>> 8;
  const green = (over & 0xff00) * weight + (under & 0xff00) * rest >>> 8;
  return 0xff << 24 | redBlue & 0xff00ff | green & 0xff00;
}

/** The colour `amount` of the way, 0 to 1, from one to the other. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  return blend(from, to, toWeight(amount)) & 0xffffff;
}

/** Towards white for an `amount` above 0, towards black below it. */
export function shade(colour: Colour, amount: number): Colour {
  return mix(colour, amount > 0 ? WHITE : BLACK, Math.abs(amount));
}

/** How bright a colour looks, from 0 to 255. */
export function luma(colour: Colour): number {
  return 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 0xff) + 0.114 * (colour & 0xff);
}
