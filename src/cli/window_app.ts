/** The rest of the app, which loads once the first frame is on screen. */
import { App } from "../app/app.ts";
import { Loop } from "../app/loop.ts";
import type { Scene } from "../app/scene.ts";
import { TitleScene } from "../app/scenes/title.ts";
import type { Shell } from "../app/shell.ts";
import { printable } from "../core/json.ts";
import { describeSystem, onStrayError, printError, readUserFile } from "../platform/host.ts";
import { returnFreedMemory } from "../platform/malloc.ts";
import { startBotWorker, startProgram } from "../platform/process.ts";
import { MAX_SCRIPT_BYTES, readScript } from "../play/script_reader.ts";
import { Failure } from "./command.ts";
import { VERSION } from "./version.ts";

/** The scene to start on, above the title menu. */
export type FirstScene = (app: App) => Promise<Scene>;

export async function runApp(
  shell: Shell,
  opponent: string | undefined,
  first?: FirstScene,
): Promise<void> {
  returnFreedMemory();
  const app = new App(shell, {
    startWorker: startBotWorker,
    startOpponent: opponent === undefined ? undefined : () => startProgram(opponent),
    readDropped: async (path) => readScript(await readUserFile(path, MAX_SCRIPT_BYTES)),
    wallClockMs: Date.now,
    log: (line) => printError(`chute: ${printable(line)}`),
  });
  const loop = new Loop(app, [new TitleScene(app), ...first ? [await first(app)] : []]);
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
