export const SAMPLE_RATE_HZ = 48000;

/**
 * Sound is made a block at a time. Notes start, and envelopes and filters move, only between
 * blocks, which leaves the loops over samples with almost nothing to do.
 */
export const BLOCK_SAMPLES = 64;
export const BLOCK_MS = BLOCK_SAMPLES * 1000 / SAMPLE_RATE_HZ;

/** Below this level a sample rounds to zero in 16 bits. */
export const SILENCE = 0.5 / 32768;
