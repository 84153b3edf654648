import type { DrawList } from "../../gfx/draw_list.ts";
import { SCREEN_WIDTH } from "../../gfx/framebuffer.ts";
import { drawLogo } from "./logo.ts";
import { drawMenuBackdrop } from "./menu_backdrop.ts";

/** The title screen without its menu. */
export function drawTitleArt(list: DrawList): void {
  drawMenuBackdrop(list);
  drawLogo(list, SCREEN_WIDTH / 2, 26);
}
