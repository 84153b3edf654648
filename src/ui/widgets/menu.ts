import { clamp01 } from "../../gfx/colour.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import { contains, type Rect } from "../../gfx/framebuffer.ts";
import { THEME } from "../theme.ts";
import type { MenuCommand, WidgetInput } from "./input.ts";
import { drawRow, type Row, type RowStyle, sliderTrack, valueArea } from "./menu_rows.ts";

export interface MenuItem<Result> extends Row {
  /** A line that says what the row is for, shown while it is selected. */
  readonly help?: string;
  readonly choose?: () => Result;
  readonly adjust?: (step: number) => void;
  /** A slider was dragged to this fraction of its track. */
  readonly slide?: (fraction: number) => void;
}

/** An array, or a list too long to build, whose rows are made as they come into sight. */
export interface MenuItems<Result> {
  readonly length: number;
  at(index: number): MenuItem<Result> | undefined;
}

export interface MenuLayout extends RowStyle {
  readonly area: Rect;
  readonly rowHeight: number;
}

export type MenuSound = "menu-move" | "menu-choose";

/** The end of a value's area that counts as its arrow. */
const ARROW_WIDTH = 24;

/** Navigates and draws every list in the game. Its rows are asked for afresh, so never go stale. */
export class Menu<Result> {
  readonly #items: () => MenuItems<Result>;
  readonly #layout: MenuLayout;
  readonly #sound: (sound: MenuSound) => void;
  #selected = 0;
  #top = 0;
  #dragging = false;

  constructor(
    items: () => MenuItems<Result>,
    layout: MenuLayout,
    sound: (sound: MenuSound) => void,
  ) {
    this.#items = items;
    this.#layout = layout;
    this.#sound = sound;
  }

  get selected(): number {
    return Math.max(0, Math.min(this.#selected, this.#items().length - 1));
  }

  get item(): MenuItem<Result> | undefined {
    return this.#items().at(this.selected);
  }

  get #rowsShown(): number {
    return Math.floor(this.#layout.area.height / this.#layout.rowHeight);
  }

  select(index: number): void {
    this.#selected = index;
    const { selected } = this;
    this.#selected = selected;
    this.#scrollTo(Math.min(selected, Math.max(this.#top, selected - this.#rowsShown + 1)));
  }

  /** What the chosen row gave, if one was chosen. */
  handle(input: WidgetInput): Result | undefined {
    if (input.type === "button") return input.menu && this.#obey(input.menu);
    if (input.type === "pointer") return this.#point(input);
    this.#scrollTo(this.#top + input.steps * 3);
    this.#moveTo(Math.max(this.#top, Math.min(this.selected, this.#top + this.#rowsShown - 1)));
  }

  draw(list: DrawList, focused = true): void {
    const items = this.#items();
    const { selected } = this;
    const end = Math.min(items.length, this.#top + this.#rowsShown);
    for (let index = this.#top; index < end; index++) {
      const item = items.at(index)!;
      const state = { selected: focused && index === selected, adjustable: !!item.adjust };
      drawRow(list, item, this.#rectOf(index), this.#layout, state);
    }
    if (items.length > this.#rowsShown) this.#drawScrollBar(list, items.length);
  }

  #drawScrollBar(list: DrawList, count: number): void {
    const { x, y, width, height } = this.#layout.area;
    const track = { x: x + width + 3, y, width: 3, height };
    const thumbHeight = Math.max(16, height * this.#rowsShown / count);
    const offset = (height - thumbHeight) * this.#top / (count - this.#rowsShown);
    list.fill(track, THEME.raised);
    list.fill({ ...track, y: y + offset, height: thumbHeight }, THEME.dim);
  }

  #rectOf(index: number): Rect {
    const { area, rowHeight } = this.#layout;
    return { ...area, y: area.y + (index - this.#top) * rowHeight, height: rowHeight };
  }

  #scrollTo(top: number): void {
    this.#top = Math.max(0, Math.min(top, this.#items().length - this.#rowsShown));
  }

  #moveTo(index: number): undefined {
    const before = this.selected;
    this.select(index);
    if (this.selected !== before) this.#sound("menu-move");
  }

  #obey(command: MenuCommand): Result | undefined {
    const { selected } = this;
    const count = Math.max(1, this.#items().length);
    if (command === "up") return this.#moveTo((selected + count - 1) % count);
    if (command === "down") return this.#moveTo((selected + 1) % count);
    if (command === "page-up") return this.#moveTo(selected - this.#rowsShown);
    if (command === "page-down") return this.#moveTo(selected + this.#rowsShown);
    if (command === "first") return this.#moveTo(0);
    if (command === "last") return this.#moveTo(count - 1);
    if (command === "left" || command === "right") return this.#adjust(command === "left" ? -1 : 1);
    if (command === "choose") return this.#choose();
  }

  #adjust(step: number): undefined {
    const adjust = this.item?.adjust;
    adjust?.(step);
    if (adjust) this.#sound("menu-move");
  }

  #choose(): Result | undefined {
    const { choose, slide } = this.item ?? {};
    if (!choose) return slide ? undefined : this.#adjust(1);
    this.#sound("menu-choose");
    return choose();
  }

  #point({ action, x, y }: WidgetInput & { type: "pointer" }): Result | undefined {
    if (action !== "move") this.#dragging = false;
    if (this.#dragging) return this.#slide(x);
    const { area, rowHeight } = this.#layout;
    const row = Math.floor((y - area.y) / rowHeight);
    const isOnRow = row < this.#rowsShown && this.#top + row < this.#items().length;
    if (action === "up" || !contains(area, x, y) || !isOnRow) return;
    this.#moveTo(this.#top + row);
    return action === "down" ? this.#click(x) : undefined;
  }

  #click(x: number): Result | undefined {
    const { adjust, slide, choose } = this.item!;
    const value = valueArea(this.#rectOf(this.selected), this.#layout);
    if (!adjust || x < value.x - ARROW_WIDTH / 2) return this.#choose();
    const track = sliderTrack(this.#rectOf(this.selected), this.#layout);
    this.#dragging = !!slide && x < track.x + track.width + ARROW_WIDTH / 2;
    if (slide) return this.#dragging ? this.#slide(x) : undefined;
    if (x < value.x + ARROW_WIDTH) return this.#adjust(-1);
    return choose && x < value.x + value.width - ARROW_WIDTH ? this.#choose() : this.#adjust(1);
  }

  #slide(x: number): undefined {
    const track = sliderTrack(this.#rectOf(this.selected), this.#layout);
    this.item?.slide?.(clamp01((x - track.x) / track.width));
  }
}
