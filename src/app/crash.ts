/** What the player is left with after an error that nobody expected. */
import { DrawList } from "../gfx/draw_list.ts";
import { uniqueName } from "../store/data_folder.ts";
import { THEME } from "../ui/theme.ts";
import { CENTRE_X, drawDialog } from "../ui/widgets/page.ts";
import type { App } from "./app.ts";

const DIALOG = { x: 40, y: 140, width: 560, height: 190 };
const SHOWN_MS = 10_000;
/** The player's fingers are still playing at first. */
const DEAF_MS = 700;

/** Writes the report, and returns a message that says where it is. */
export async function reportCrash(
  { folder, t }: App,
  error: unknown,
  system: string,
): Promise<string> {
  const path = `crash-reports/${uniqueName("crash")}.txt`;
  const details = `${system}\n\n${error instanceof Error ? error.stack : error}\n`;
  const cause = error instanceof Error ? error.message : String(error);
  try {
    await folder.storage.write(path, details);
    return t("crash.reported", { cause, file: folder.storage.locate(path) });
  } catch {
    return `${t("crash.unreported", { cause })}\n${details}`;
  }
}

/** For a player who started the game from a menu, and so has no terminal to read. */
export async function showCrash(app: App, message: string): Promise<void> {
  const { platform, t } = app;
  app.show(DrawList.of((list) => {
    drawDialog(list, DIALOG, t("crash.title"));
    const style = { colour: THEME.text, align: "centre" } as const;
    list.paragraph(message, CENTRE_X, DIALOG.y + 56, DIALOG.width - 32, style);
  }));
  const startMs = platform.nowMs();
  while (platform.nowMs() < startMs + SHOWN_MS) {
    const events = await platform.waitForEvents(startMs + SHOWN_MS);
    const listening = platform.nowMs() > startMs + DEAF_MS;
    if (
      events.some((event) => event.type === "quit" || listening && "down" in event && event.down)
    ) return;
  }
}
