/** The bold weight and the large sizes, worked out from the font's one set of pictures. */
import { INK } from "./glyph_sheet.ts";
import type { Mask } from "./rasterizer.ts";

function isInk(glyph: Mask, x: number, y: number): boolean {
  return x >= 0 && x < glyph.width && glyph.coverage[y * glyph.width + x] === INK;
}

/** Thickens every stroke to the right, except where that would close a gap. */
export function embolden(glyph: Mask): Mask {
  const { height } = glyph;
  const width = glyph.width + 1;
  const coverage = new Uint8Array(width * height);
  for (let at = glyph.coverage.indexOf(INK); at >= 0; at = glyph.coverage.indexOf(INK, at + 1)) {
    const x = at % glyph.width;
    const y = Math.floor(at / glyph.width);
    coverage[at + y] = INK;
    if (!isInk(glyph, x + 2, y)) coverage[at + y + 1] = INK;
  }
  return { width, height, coverage };
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The pixels that the pen goes on to from this one. It cuts no corner that is itself inked. */
function neighbours(glyph: Mask, { x, y }: Point): Point[] {
  const found = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      if (dx === 0 && dy === 0 || !isInk(glyph, x + dx, y + dy)) continue;
      const cutsCorner = dx * dy !== 0 && (isInk(glyph, x + dx, y) || isInk(glyph, x, y + dy));
      if (!cutsCorner) found.push({ x: x + dx, y: y + dy });
    }
  }
  return found;
}

/** Pulls a gentle bend towards its neighbours: staircases straighten and chamfers become curves. */
function relaxed(point: Point, next: readonly Point[]): Point {
  const [a, b] = next;
  if (!a || !b || next.length > 2) return point;
  const isGentle = (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y) < 0;
  return isGentle ? { x: (a.x + b.x + 2 * point.x) / 4, y: (a.y + b.y + 2 * point.y) / 4 } : point;
}

/** Scales so that whole coordinates stay whole, which keeps stems sharp. */
function hinted(value: number, scale: number): number {
  const whole = Math.floor(value);
  const low = Math.round(whole * scale);
  return low + (Math.round((whole + 1) * scale) - low) * (value - whole);
}

/** Inks all that is within `radius` of the line from `a` to `b`, with a smooth edge. */
function stroke({ width, height, coverage }: Mask, a: Point, b: Point, radius: number): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const lengthSquared = dx * dx + dy * dy || 1;
  const left = Math.max(0, Math.floor(Math.min(a.x, b.x) - radius));
  const right = Math.min(width, Math.max(a.x, b.x) + radius);
  const bottom = Math.min(height, Math.max(a.y, b.y) + radius);
  for (let y = Math.max(0, Math.floor(Math.min(a.y, b.y) - radius)); y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const fromX = x + 0.5 - a.x;
      const fromY = y + 0.5 - a.y;
      const along = Math.max(0, Math.min(1, (fromX * dx + fromY * dy) / lengthSquared));
      const distance = Math.sqrt((fromX - along * dx) ** 2 + (fromY - along * dy) ** 2);
      const ink = INK * Math.min(1, radius + 0.5 - distance);
      if (ink > coverage[y * width + x]!) coverage[y * width + x] = ink;
    }
  }
}

/** Enlarges a glyph by following its pixels with a round pen, `penPx` wide. */
export function trace(glyph: Mask, scale: number, penPx: number): Mask {
  const width = hinted(glyph.width - 1, scale) + penPx;
  const height = hinted(glyph.height - 1, scale) + penPx;
  const traced = { width, height, coverage: new Uint8Array(width * height) };
  const radius = penPx / 2;
  const placed = new Map<number, Point>();
  for (let at = glyph.coverage.indexOf(INK); at >= 0; at = glyph.coverage.indexOf(INK, at + 1)) {
    const pixel = { x: at % glyph.width, y: Math.floor(at / glyph.width) };
    const next = neighbours(glyph, pixel);
    const { x, y } = relaxed(pixel, next);
    const point = { x: hinted(x, scale) + radius, y: hinted(y, scale) + radius };
    placed.set(at, point);
    if (next.length === 0) stroke(traced, point, point, radius * 1.15);
    for (const other of next) {
      const earlier = placed.get(other.y * glyph.width + other.x);
      if (earlier) stroke(traced, earlier, point, radius);
    }
  }
  return traced;
}
