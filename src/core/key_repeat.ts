import type { Action } from "./game.ts";
import type { Handling } from "./handling.ts";

export type RepeatTiming = Pick<Handling, "dasMs" | "arrMs">;

/** Our own key repeat, for keys that exclude each other: the newest one still held repeats. */
export class KeyRepeat {
  /** When the next repeat is due. With an ARR of 0 it stays in the past: the key is charged. */
  dueMs = Infinity;
  #held: readonly { action: Action; sinceMs: number }[] = [];
  #pausedUntilMs = 0;

  get action(): Action | undefined {
    return this.#held[this.#held.length - 1]?.action;
  }

  press(action: Action, nowMs: number, timing: RepeatTiming, heldMs = 0): void {
    const others = this.#held.filter((key) => key.action !== action);
    this.#held = [...others, { action, sinceMs: nowMs - heldMs }];
    if (heldMs > 0) this.#resume(nowMs, timing);
    else this.#schedule(nowMs + timing.dasMs);
  }

  release(action: Action, nowMs: number, timing: RepeatTiming): void {
    const wasRepeating = this.action === action;
    this.#held = this.#held.filter((key) => key.action !== action);
    if (wasRepeating) this.#resume(nowMs, timing);
  }

  /** An older key keeps its charge, but waits a moment so that the newer key's step is seen. */
  #resume(nowMs: number, { dasMs, arrMs }: RepeatTiming): void {
    const key = this.#held[this.#held.length - 1];
    this.#schedule(key ? Math.max(key.sinceMs + dasMs, nowMs + Math.max(arrMs, 1)) : Infinity);
  }

  #schedule(dueMs: number): void {
    this.dueMs = Math.max(dueMs, this.#pausedUntilMs);
  }

  /** The action to repeat at `nowMs`, if any. Repeats that nobody asked about are skipped. */
  take(nowMs: number, { arrMs }: RepeatTiming): Action | undefined {
    if (this.dueMs > nowMs) return undefined;
    if (arrMs === 0) return this.action;
    const lateMs = (nowMs - this.dueMs) % arrMs;
    this.dueMs = nowMs - lateMs + arrMs;
    return lateMs === 0 ? this.action : undefined;
  }

  /** Holds back every repeat, even of a key pressed meanwhile. */
  pauseUntil(ms: number): void {
    this.#pausedUntilMs = ms;
    this.#schedule(this.dueMs);
  }

  clone(): KeyRepeat {
    const copy = new KeyRepeat();
    copy.dueMs = this.dueMs;
    copy.#held = this.#held;
    copy.#pausedUntilMs = this.#pausedUntilMs;
    return copy;
  }
}

const KEYBOARD_ARR_MS = 17;

/** The originals lean on a keyboard's own repeat, which is never instant. */
export function keyboardTiming({ dasMs, arrMs }: RepeatTiming): RepeatTiming {
  return { dasMs, arrMs: Math.max(arrMs, KEYBOARD_ARR_MS) };
}

export function isShift(action: string): action is "left" | "right" {
  return action === "left" || action === "right";
}

export function shiftOf(action: Action): -1 | 1 {
  return action === "left" ? -1 : 1;
}
