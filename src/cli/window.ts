/** What the commands that open the window have in common. */
import { openShell, type Shell, type ShellOptions } from "../app/shell.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../gfx/framebuffer.ts";
import { systemLocale } from "../platform/host.ts";
import { openSdlPlatform } from "../platform/sdl/open.ts";
import { MAX_BOT_LEVEL } from "../play/spec.ts";
import { MAX_SCALE } from "../store/settings_schema.ts";
import { createIcon } from "../ui/art/icon.ts";
import { LANGUAGES } from "../ui/text.ts";
import type { Arguments } from "./command.ts";
import { DATA_FLAG, storageOf } from "./data_folder.ts";
import type { FirstScene } from "./window_app.ts";

export const WINDOW_FLAGS = {
  scale: { value: "N", help: `The window's size, from 1 to ${MAX_SCALE} times 640x480` },
  fullscreen: { help: "Fill the screen" },
  mute: { help: "Start with the sound off" },
  lang: { value: "en|fr", help: "The language, in place of the system's" },
  ...DATA_FLAG,
  "opponent-command": {
    value: "COMMAND",
    help: "A Tetris Bot Protocol program to play versus against",
  },
};

function shellOptions(args: Arguments): ShellOptions {
  return {
    storage: storageOf(args),
    overrides: {
      scale: args.whole("scale", 1, MAX_SCALE),
      // A size asked for here means a window, whatever the settings say.
      fullscreen: args.isOn("fullscreen") || (args.text("scale") ? false : undefined),
      muted: args.isOn("mute") || undefined,
      "versus.botLevel": args.whole("bot-level", 1, MAX_BOT_LEVEL),
      language: args.choice("lang", LANGUAGES),
    },
    systemLocale: systemLocale(),
    openPlatform: ({ display }) =>
      openSdlPlatform({
        title: "Chute",
        width: SCREEN_WIDTH,
        height: SCREEN_HEIGHT,
        display,
        icon: createIcon,
      }),
  };
}

/**
 * Runs the game until the player quits. Loading code is most of a launch, so `begin` shows the first
 * frame with as little as it can, and names the scene that will take it over, if not the title.
 */
export async function runWindow(
  args: Arguments,
  begin: (shell: Shell) => Promise<FirstScene> | FirstScene | void,
): Promise<void> {
  const opponent = args.text("opponent-command");
  const shell = await openShell(shellOptions(args));
  try {
    const first = await begin(shell) ?? undefined;
    await (await import("./window_app.ts")).runApp(shell, opponent, first);
  } finally {
    shell.platform.close();
  }
}
