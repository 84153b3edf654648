import { clamp01, type Colour, mix } from "../../gfx/colour.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import type { Rect } from "../../gfx/framebuffer.ts";
import { THEME } from "../theme.ts";

/** Where a point falls, each of its coordinates running from 0 to 1 and y growing upwards. */
export function plot(area: Rect, x: number, y: number): [x: number, y: number] {
  const height = clamp01(y) * (area.height - 1);
  return [Math.round(area.x + x * (area.width - 1)), Math.round(area.y + area.height - 1 - height)];
}

export function drawGrid(list: DrawList, area: Rect): void {
  list.fill(area, THEME.background, 0.6);
  for (const level of [0, 0.5, 1]) {
    list.fill({ ...area, y: plot(area, 0, level)[1], height: 1 }, THEME.raised);
  }
}

/** The series as one value for each column of pixels: averaged if it is longer, eased if shorter. */
function resample(values: readonly number[], columns: number): number[] {
  const step = (values.length - 1) / (columns - 1);
  return Array.from({ length: columns }, (_, column) => {
    const from = Math.floor(column * step);
    if (step > 1) {
      const span = values.slice(from, from + Math.ceil(step));
      return span.reduce((sum, value) => sum + value, 0) / span.length;
    }
    const first = values[from]!;
    return first + ((values[from + 1] ?? first) - first) * (column * step - from);
  });
}

/** Evenly spaced `values`, each from 0 to 1, as a line; `filled` shades what is under it. */
export function drawSeries(
  list: DrawList,
  area: Rect,
  values: readonly number[],
  style: { colour: Colour; filled?: boolean },
): void {
  if (values.length === 0) return;
  const tops = resample(values, area.width).map((value) => plot(area, 0, value)[1]);
  const under = mix(THEME.panel, style.colour, 0.6);
  tops.forEach((y, column) => {
    const x = area.x + column;
    const before = tops[column - 1] ?? y;
    if (style.filled) list.fill({ x, y, width: 1, height: area.y + area.height - y }, under, 0.4);
    const height = Math.abs(y - before) + 2;
    list.fill({ x, y: Math.min(y, before) - 1, width: 1, height }, style.colour);
  });
}

export function drawDot(
  list: DrawList,
  [x, y]: [number, number],
  radius: number,
  colour: Colour,
): void {
  list.rounded({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius }, {
    radius,
    colour,
  });
}
