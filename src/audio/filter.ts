import type { Instrument } from "./instrument.ts";
import { BLOCK_SAMPLES, SAMPLE_RATE_HZ } from "./timing.ts";

const HIGHEST_CUTOFF_HZ = 18000;

/** A state-variable filter with trapezoidal integrators, which stays stable as its cutoff moves. */
export class Filter {
  private bandState = 0;
  private lowState = 0;

  reset(): void {
    this.bandState = this.lowState = 0;
  }

  apply(block: Float32Array, { filter, resonance }: Instrument, cutoffHz: number): void {
    const slope = Math.tan(Math.PI * Math.min(cutoffHz, HIGHEST_CUTOFF_HZ) / SAMPLE_RATE_HZ);
    const damping = 1 / resonance;
    const keep = 1 / (1 + slope * (slope + damping));
    const bandFeed = slope * keep;
    const lowFeed = slope * bandFeed;
    // The highs are what remains of the input without its band and its lows.
    const inputShare = filter === "high" ? 1 : 0;
    const bandShare = filter === "low" ? 0 : filter === "band" ? damping : -damping;
    const lowShare = filter === "low" ? 1 : -inputShare;
    let { bandState, lowState } = this;
    for (let i = 0; i < BLOCK_SAMPLES; i++) {
      const input = block[i]!;
      const drive = input - lowState;
      const band = keep * bandState + bandFeed * drive;
      const low = lowState + bandFeed * bandState + lowFeed * drive;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      block[i] = inputShare * input + bandShare * band + lowShare * low;
    }
    this.bandState = bandState;
    this.lowState = lowState;
  }
}
