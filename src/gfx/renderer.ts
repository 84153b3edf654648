/**
 * Scenes describe every frame in full, and this finds what changed. The screen is a grid of cells,
 * and each cell folds into one number the hashes of the commands that touch it. Only cells whose
 * number differs from the last frame's are painted again.
 */
import { BLACK } from "./colour.ts";
import { type Command, type DrawList, fold } from "./draw_list.ts";
import {
  createFramebuffer,
  encloses,
  type Framebuffer,
  type Rect,
  SCREEN,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
} from "./framebuffer.ts";
import { fillRect, surfaceOf } from "./rasterizer.ts";

const CELL_SHIFT = 5;
const CELL_PX = 1 << CELL_SHIFT;
const COLUMNS = SCREEN_WIDTH / CELL_PX;
const ROWS = SCREEN_HEIGHT / CELL_PX;

function hashCells(cells: Int32Array, commands: readonly Command[]): void {
  cells.fill(0);
  for (let index = 0; index < commands.length; index++) {
    const { bounds, hash } = commands[index]!;
    const left = bounds.x >> CELL_SHIFT;
    const right = bounds.x + bounds.width - 1 >> CELL_SHIFT;
    const bottom = bounds.y + bounds.height - 1 >> CELL_SHIFT;
    for (let row = bounds.y >> CELL_SHIFT; row <= bottom; row++) {
      for (let at = row * COLUMNS + left, end = at + right - left; at <= end; at++) {
        cells[at] = fold(cells[at]!, hash);
      }
    }
  }
}

/** Runs of changed cells, each joined to the run above it if that has the same ends. */
function changedRects(cells: Int32Array, before: Int32Array): Rect[] {
  const rects: { x: number; y: number; width: number; height: number }[] = [];
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === before[at]) continue;
    const x = at % COLUMNS * CELL_PX;
    const y = Math.floor(at / COLUMNS) * CELL_PX;
    let width = CELL_PX;
    for (; x + width < SCREEN_WIDTH && cells[at + 1] !== before[at + 1]; at++) width += CELL_PX;
    const above = rects.find((rect) =>
      rect.x === x && rect.width === width && rect.y + rect.height === y
    );
    if (above) above.height += CELL_PX;
    else rects.push({ x, y, width, height: CELL_PX });
  }
  return rects;
}

function repaint(frame: Framebuffer, commands: readonly Command[], rect: Rect): void {
  const surface = surfaceOf(frame, rect);
  // Nothing under the last command that hides the whole rectangle needs painting.
  let first = commands.length - 1;
  while (first >= 0 && !(commands[first]!.opaque && encloses(commands[first]!.bounds, rect))) {
    first--;
  }
  if (first < 0) fillRect(surface, rect, BLACK);
  const { x: left, y: top } = rect;
  const right = left + rect.width;
  const bottom = top + rect.height;
  for (let index = Math.max(0, first); index < commands.length; index++) {
    const { x, y, width, height } = commands[index]!.bounds;
    if (x < right && y < bottom && x + width > left && y + height > top) {
      commands[index]!.paint(surface);
    }
  }
}

export class Renderer {
  readonly frame = createFramebuffer();
  #cells = new Int32Array(COLUMNS * ROWS);
  #before = new Int32Array(COLUMNS * ROWS);
  #blank = true;

  /** Brings `frame` up to date, black where nothing is drawn, and returns the parts repainted. */
  render(list: DrawList): readonly Rect[] {
    const cells = this.#before;
    this.#before = this.#cells;
    this.#cells = cells;
    hashCells(cells, list.commands);
    const dirty = this.#blank ? [SCREEN] : changedRects(cells, this.#before);
    this.#blank = false;
    for (const rect of dirty) repaint(this.frame, list.commands, rect);
    return dirty;
  }
}
