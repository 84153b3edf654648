import type { DrawList } from "../gfx/draw_list.ts";
import type { KeyCode, PlatformEvent } from "../platform/platform.ts";

/**
 * The frames that keys are expected to bring, described while there is nothing else to do. A still
 * game sleeps so long that the processor forgets its code, and working a move out then takes as
 * long as showing it. So the frame goes up first, and the key is handled as usual straight after:
 * that decides the game, and would paint over a wrong guess.
 */
export class RunAhead {
  #frames: ReadonlyMap<KeyCode, DrawList> | null = null;

  /** What the guesses started from has changed. */
  forget(): void {
    this.#frames = null;
  }

  /** Asks for new guesses, unless the last still stand. */
  prepare(foresee: () => Iterable<readonly [KeyCode, DrawList]>): void {
    this.#frames ??= new Map(foresee());
  }

  frameFor(event: PlatformEvent | undefined): DrawList | undefined {
    return event?.type === "key" && event.down ? this.#frames?.get(event.code) : undefined;
  }
}
