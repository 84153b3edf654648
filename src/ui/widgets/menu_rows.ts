/** How one row of a menu looks, and where its parts are. */
import type { Colour } from "../../gfx/colour.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import { type Font, lineHeight } from "../../gfx/font.ts";
import type { Rect } from "../../gfx/framebuffer.ts";
import { drawBar, drawKeycap, drawSelection, KEYCAP_HEIGHT, keycapWidth, THEME } from "../theme.ts";

export interface Row {
  readonly label: string;
  readonly colour?: Colour;
  /** It belongs to the row above, and so is small and set in. */
  readonly isDetail?: boolean;
  /** Shown on the right, between arrows if the row can be adjusted. */
  readonly value?: string;
  /** A slider's position, from 0 to 1. */
  readonly fraction?: number;
  readonly keys?: readonly { readonly label: string; readonly clashes: boolean }[];
  /** A table's row: one text for each of the layout's columns. */
  readonly cells?: readonly string[];
}

export interface Column {
  /** From the row's left edge to the column's left edge, or its right if `align` says so. */
  readonly x: number;
  readonly width: number;
  readonly align?: "right";
  readonly dim?: boolean;
}

export interface RowStyle {
  readonly font?: Font;
  readonly centred?: boolean;
  /** The room on the right for a value with its arrows, or a slider with its figure. */
  readonly valueWidth?: number;
  readonly columns?: readonly Column[];
}

const PADDING = 12;
const FIGURE_WIDTH = 62;

export function valueArea(rect: Rect, { valueWidth = 170 }: RowStyle): Rect {
  return { ...rect, x: rect.x + rect.width - PADDING - valueWidth, width: valueWidth };
}

export function sliderTrack(rect: Rect, style: RowStyle): Rect {
  const { x, width } = valueArea(rect, style);
  return { x, y: rect.y + (rect.height >> 1) - 3, width: width - FIGURE_WIDTH - 8, height: 6 };
}

function textTop({ y, height }: Rect, font?: Font): number {
  return y + (height - lineHeight(font) >> 1);
}

export function drawCells(
  list: DrawList,
  cells: readonly string[],
  rect: Rect,
  columns: readonly Column[],
  colour: Colour,
): void {
  columns.forEach(({ x, width, align, dim }, index) => {
    const style = { colour: dim && colour === THEME.text ? THEME.dim : colour, align };
    list.text(cells[index] ?? "", rect.x + x, textTop(rect), { ...style, maxWidth: width });
  });
}

function drawKeys(list: DrawList, keys: NonNullable<Row["keys"]>, area: Rect): void {
  const gap = 5;
  const wanted = keys.reduce((sum, { label }) => sum + keycapWidth(label) + gap, -gap);
  const maxWidth = wanted > area.width ? Math.floor(area.width / keys.length) - gap : Infinity;
  const y = area.y + (area.height - KEYCAP_HEIGHT >> 1);
  let x = area.x;
  if (keys.length === 0) list.text("–", x + 5, textTop(area), { colour: THEME.disabled });
  for (const { label, clashes } of keys) {
    const width = drawKeycap(list, label, x, y, { maxWidth });
    const ring = { x: x - 1, y: y - 1, width: width + 2, height: KEYCAP_HEIGHT + 2 };
    if (clashes) list.rounded(ring, { radius: 4, colour: THEME.bad, hollow: true });
    x += width + gap;
  }
}

function drawSlider(list: DrawList, fraction: number, track: Rect, selected: boolean): void {
  drawBar(list, track, fraction, selected ? THEME.accent : THEME.dim);
  const knob = { x: track.x + track.width * fraction - 5, y: track.y - 2, width: 10, height: 10 };
  list.rounded(knob, { radius: 5, colour: THEME.text });
}

export function drawRow(
  list: DrawList,
  row: Row,
  rect: Rect,
  style: RowStyle,
  state: { selected: boolean; adjustable: boolean },
): void {
  const { centred, columns } = style;
  const [font, indent] = row.isDetail ? ["body", 3 * PADDING] as const : [style.font, PADDING];
  const colour = row.colour ?? THEME.text;
  if (state.selected) drawSelection(list, rect);
  if (row.cells && columns) return drawCells(list, row.cells, rect, columns, colour);

  const area = valueArea(rect, style);
  const right = area.x + area.width;
  const hasValue = row.value !== undefined || row.keys;
  list.text(row.label, rect.x + (centred ? rect.width >> 1 : indent), textTop(rect, font), {
    colour,
    font,
    align: centred ? "centre" : "left",
    maxWidth: (hasValue ? area.x : right) - rect.x - indent,
  });

  if (row.keys) drawKeys(list, row.keys, area);
  if (row.value === undefined) return;
  const y = textTop(rect);
  const valueColour = state.selected ? THEME.accent : THEME.dim;
  if (row.fraction !== undefined) {
    drawSlider(list, row.fraction, sliderTrack(rect, style), state.selected);
  }
  if (row.fraction !== undefined || !state.adjustable) {
    list.text(row.value, right, y, { colour: valueColour, align: "right", maxWidth: area.width });
    return;
  }
  const arrowColour = state.selected ? THEME.text : THEME.disabled;
  list.text("◀", area.x, y, { colour: arrowColour });
  list.text("▶", right, y, { colour: arrowColour, align: "right" });
  const centre = area.x + (area.width >> 1);
  list.text(row.value, centre, y, {
    colour: valueColour,
    align: "centre",
    maxWidth: area.width - 20,
  });
}
