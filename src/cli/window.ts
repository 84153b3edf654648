/** What the commands that open the window have in common. */
import { App } from "../app/app.ts";
import { Loop } from "../app/loop.ts";
import type { Scene } from "../app/scene.ts";
import { TitleScene } from "../app/scenes/title.ts";
import { printable } from "../core/json.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "../gfx/framebuffer.ts";
import { describeSystem, onStrayError, printError, readUserFile } from "../platform/host.ts";
import { systemLocale } from "../platform/host.ts";
import { returnFreedMemory } from "../platform/malloc.ts";
import { startBotWorker, startProgram } from "../platform/process.ts";
import { openSdlPlatform } from "../platform/sdl/open.ts";
import { MAX_SCRIPT_BYTES, readScript } from "../play/script_reader.ts";
import { MAX_BOT_LEVEL } from "../play/spec.ts";
import { MAX_SCALE } from "../store/settings_schema.ts";
import { createIcon } from "../ui/art/icon.ts";
import { LANGUAGES } from "../ui/text.ts";
import { type Arguments, Failure } from "./command.ts";
import { DATA_FLAG, storageOf } from "./data_folder.ts";
import { VERSION } from "./version.ts";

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

function openApp(args: Arguments): Promise<App> {
  const opponent = args.text("opponent-command");
  return App.open({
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
    startWorker: startBotWorker,
    startOpponent: opponent === undefined ? undefined : () => startProgram(opponent),
    readDropped: async (path) => readScript(await readUserFile(path, MAX_SCRIPT_BYTES)),
    wallClockMs: Date.now,
    log: (line) => printError(`chute: ${printable(line)}`),
  });
}

/** Runs the game until the player quits, starting on `first` or else on the title menu. */
export async function runWindow(
  args: Arguments,
  first?: (app: App) => Promise<Scene>,
): Promise<void> {
  const app = await openApp(args);
  returnFreedMemory();
  try {
    await runLoop(app, new Loop(app, [new TitleScene(app), ...first ? [await first(app)] : []]));
  } finally {
    app.platform.close();
  }
}

async function runLoop(app: App, loop: Loop): Promise<void> {
  onStrayError((error) => loop.fail(error));
  try {
    await loop.run();
  } catch (error) {
    const { reportCrash, showCrash } = await import("../app/crash.ts");
    const message = await reportCrash(app, error, `Chute ${VERSION}, ${describeSystem()}`);
    await showCrash(app, message).catch(() => {});
    throw new Failure(message);
  }
}
