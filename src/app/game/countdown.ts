const STEPS = 3;
const STEP_MS = 500;

/** Three, two, one, go. */
export class Countdown {
  readonly endMs: number;
  #announced = Infinity;

  constructor(nowMs: number) {
    this.endMs = nowMs + STEPS * STEP_MS;
  }

  /** 0 for a moment once it has ended, and then null. */
  numberAt(nowMs: number): number | null {
    const number = Math.ceil((this.endMs - nowMs) / STEP_MS);
    return number < 0 ? null : Math.min(STEPS, Math.abs(number));
  }

  /** The sound of a number that has just come up. */
  takeSound(nowMs: number): "countdown" | "go" | null {
    const number = this.numberAt(nowMs);
    if (number === null || number >= this.#announced) return null;
    this.#announced = number;
    return number === 0 ? "go" : "countdown";
  }

  nextDueMs(nowMs: number): number {
    const number = this.numberAt(nowMs);
    return number === null ? Infinity : this.endMs - (number - 1) * STEP_MS;
  }
}
