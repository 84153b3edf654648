import { Fader } from "./levels.ts";
import { type TuneName, tuneNamed } from "./library.ts";
import { Synthesiser } from "./synthesiser.ts";
import { BLOCK_MS } from "./timing.ts";
import type { Tune } from "./tune_file.ts";

const CHANGE_FADE_MS = 450;
const VOLUME_FADE_MS = 150;
/** A dotted eighth: the repeats fall between the beats. */
const ECHO_STEPS = 3;
const ROOM_FEEDBACK = 0.8;

/** Plays a tune round and round. Notes and echoes ring on across the join. */
class Performance {
  private readonly tune: Tune;
  private readonly synthesiser: Synthesiser;
  private positionMs = 0;
  private nextNote = 0;

  constructor(readonly name: TuneName) {
    this.tune = tuneNamed(name);
    const repeatMs = ECHO_STEPS * this.tune.stepMs;
    this.synthesiser = new Synthesiser({ repeatMs, roomFeedback: ROOM_FEEDBACK });
  }

  nextBlock(): Float32Array {
    const { notes, lengthMs } = this.tune;
    this.positionMs += BLOCK_MS;
    if (this.positionMs > lengthMs) {
      this.positionMs -= lengthMs;
      this.nextNote = 0;
    }
    while (this.nextNote < notes.length && notes[this.nextNote]!.startMs < this.positionMs) {
      this.synthesiser.start(notes[this.nextNote++]!);
    }
    return this.synthesiser.nextBlock();
  }
}

/** One tune at a time: the old one fades out before the new one begins. */
export class MusicChannel {
  private readonly fader = new Fader();
  private performance: Performance | null = null;
  private wanted: TuneName | null = null;
  private paused = false;
  private volume = 1;

  get sounding(): boolean {
    return this.audible || (this.wanted !== null && this.wantedVolume > 0);
  }

  private get audible(): boolean {
    return this.performance !== null && this.fader.volume > 0;
  }

  private get wantedVolume(): number {
    return this.paused ? 0 : this.volume;
  }

  setTune(name: TuneName | null): void {
    this.wanted = name;
    this.dropFadedTune();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
  }

  setVolume(volume: number): void {
    this.volume = volume;
  }

  addTo(output: Float32Array): void {
    if (!this.sounding) return;
    if (!this.performance) {
      this.performance = new Performance(this.wanted!);
      // A tune starts from silence, so a fade would only blunt its first beat.
      this.fader.volume = this.wantedVolume;
    }
    const leaving = this.performance.name !== this.wanted;
    this.fader.target = leaving ? 0 : this.wantedVolume;
    const fadeMs = leaving && this.wantedVolume > 0 ? CHANGE_FADE_MS : VOLUME_FADE_MS;
    this.fader.addTo(output, this.performance.nextBlock(), fadeMs);
    this.dropFadedTune();
  }

  private dropFadedTune(): void {
    if (!this.audible && this.performance?.name !== this.wanted) this.performance = null;
  }
}
