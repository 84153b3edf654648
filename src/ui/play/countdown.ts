import { BLACK } from "../../gfx/colour.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import { THEME } from "../theme.ts";
import { type Grid, wellRect } from "./grid.ts";
import type { PlayOptions } from "./screen.ts";

export function drawCountdown(
  list: DrawList,
  grid: Grid,
  { countdown, translate }: PlayOptions,
): void {
  if (typeof countdown !== "number") return;
  const well = wellRect(grid);
  const x = well.x + well.width / 2;
  const y = well.y + Math.round(well.height * 0.36);
  const style = { colour: THEME.gold, align: "centre", shadow: BLACK } as const;
  if (countdown === 0) {
    list.text(translate("play.go"), x, y - 15, { ...style, font: "heading" });
    return;
  }
  const disc = { x: x - 38, y: y - 38, width: 76, height: 76 };
  list.rounded(disc, { radius: 38, colour: THEME.background, alpha: 0.8 });
  list.rounded(disc, { radius: 38, colour: THEME.gold, hollow: true });
  list.text(String(countdown), x, y - 31, { ...style, font: "display" });
}
