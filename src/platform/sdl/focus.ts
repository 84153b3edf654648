import type { PlatformEvent } from "../platform.ts";

const SETTLE_MS = 400;

/**
 * Reports real changes of focus. A window manager may take the focus and hand it straight back
 * while it shows or reshapes a window, and that must not pause a game.
 */
export class Focus {
  #actual = true;
  #reported = true;
  #settledAtMs = 0;

  /** The window is being shown or reshaped. */
  unsettle(nowMs: number): void {
    this.#settledAtMs = nowMs + SETTLE_MS;
  }

  isSettled(nowMs: number): boolean {
    return nowMs >= this.#settledAtMs;
  }

  set(focused: boolean): void {
    this.#actual = focused;
  }

  /** When `changes` will have something that it is holding back. */
  dueMs(): number {
    return this.#actual === this.#reported ? Infinity : this.#settledAtMs;
  }

  changes(nowMs: number): PlatformEvent[] {
    if (this.#actual === this.#reported || !(this.#actual || this.isSettled(nowMs))) return [];
    this.#reported = this.#actual;
    return [{ type: "focus", focused: this.#actual }];
  }
}
