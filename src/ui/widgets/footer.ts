/** The line at the foot of a screen that says what its keys do. Each entry is also a button. */
import type { DrawList } from "../../gfx/draw_list.ts";
import { textWidth } from "../../gfx/font.ts";
import { contains, type Rect, SCREEN_WIDTH } from "../../gfx/framebuffer.ts";
import { drawKeycap, KEYCAP_HEIGHT, keycapWidth, THEME } from "../theme.ts";
import type { MenuCommand } from "./input.ts";

export interface FooterEntry {
  readonly label: string;
  readonly keys: readonly { readonly name: string; readonly command: MenuCommand }[];
}

const TOP = 458;
const GAP = 3;

interface Placed {
  readonly rect: Rect;
  readonly text: string;
  readonly isKey: boolean;
  readonly command: MenuCommand;
}

function layOut(entries: readonly FooterEntry[]): Placed[] {
  const widths = entries.map(({ label, keys }) =>
    keys.reduce((sum, { name }) => sum + keycapWidth(name) + GAP, GAP + textWidth(label))
  );
  const total = widths.reduce((sum, width) => sum + width, 0);
  const spacing = Math.min(22, Math.floor((SCREEN_WIDTH - total) / (entries.length + 1)));
  let x = SCREEN_WIDTH - total - spacing * (entries.length - 1) >> 1;
  function place(text: string, isKey: boolean, command: MenuCommand): Placed {
    const width = isKey ? keycapWidth(text) + GAP : GAP + textWidth(text);
    const rect = { x, y: TOP, width, height: KEYCAP_HEIGHT };
    x += width + (isKey ? 0 : spacing);
    return { rect, text, isKey, command };
  }
  return entries.flatMap(({ label, keys }) => [
    ...keys.map(({ name, command }) => place(name, true, command)),
    place(label, false, keys.at(-1)!.command),
  ]);
}

export function drawFooter(list: DrawList, entries: readonly FooterEntry[]): void {
  for (const { rect: { x, y }, text, isKey } of layOut(entries)) {
    if (isKey) drawKeycap(list, text, x, y);
    else list.text(text, x + GAP, y, { colour: THEME.dim, shadow: THEME.background });
  }
}

export function footerCommandAt(
  entries: readonly FooterEntry[],
  x: number,
  y: number,
): MenuCommand | undefined {
  return layOut(entries).find(({ rect }) => contains(rect, x, y))?.command;
}
