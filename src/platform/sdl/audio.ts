import type { AudioOutput } from "../platform.ts";
import { AUDIO_S16LSB, SDL, STRUCT } from "./abi.ts";
import type { Bound, Sdl } from "./library.ts";
import { AUDIO_SYMBOLS } from "./symbols.ts";

/** What the device takes from the queue at a time: 11 ms at 48 kHz. */
const DEVICE_BUFFER_SAMPLES = 512;
const BYTES_PER_SAMPLE = 2;
/** The wait before trying whatever is left after a device has gone, in case that fails too. */
const REOPEN_AFTER_MS = 500;
const NO_DEVICE = 0;

/** The system's default output, whichever device that is at the moment. */
export class SdlAudio implements AudioOutput {
  #sdl: Bound<typeof AUDIO_SYMBOLS> | null = null;
  #sampleRateHz = 0;
  #device = NO_DEVICE;
  #state: "playing" | "draining" | "paused" = "paused";
  #reopenAtMs = Infinity;

  /** If this fails, the game is silent. */
  start(sdl: Sdl, sampleRateHz: number): void {
    if (sdl.core.SDL_InitSubSystem(SDL.INIT_AUDIO) !== 0) return;
    this.#sdl = sdl.bind(AUDIO_SYMBOLS);
    this.#sampleRateHz = sampleRateHz;
    this.#open();
  }

  queuedSamples(): number | null {
    if (this.#device === NO_DEVICE) return null;
    return this.#sdl!.SDL_GetQueuedAudioSize(this.#device) / BYTES_PER_SAMPLE;
  }

  queue(samples: Int16Array): void {
    if (this.#device === NO_DEVICE || samples.length === 0) return;
    // SDL copies the samples. It fails only for want of memory, and a gap is then the best we can do.
    this.#sdl!.SDL_QueueAudio(this.#device, samples as Int16Array<ArrayBuffer>, samples.byteLength);
    if (this.#state === "paused") this.#sdl!.SDL_PauseAudioDevice(this.#device, 0);
    this.#state = "playing";
  }

  rest(): void {
    if (this.#state === "playing") this.#state = "draining";
  }

  /** Does what has fallen due, and returns when there will be more. */
  poll(nowMs: number): number {
    if (nowMs >= this.#reopenAtMs) this.#open();
    if (this.#state === "draining" && this.queuedSamples() === 0) {
      this.#sdl!.SDL_PauseAudioDevice(this.#device, 1);
      this.#state = "paused";
    }
    return this.#reopenAtMs;
  }

  deviceAdded(): void {
    if (this.#device === NO_DEVICE) this.#open();
  }

  deviceRemoved(device: number): void {
    if (device === NO_DEVICE || device !== this.#device) return;
    this.close();
    this.#reopenAtMs = performance.now() + REOPEN_AFTER_MS;
  }

  close(): void {
    if (this.#device !== NO_DEVICE) this.#sdl!.SDL_CloseAudioDevice(this.#device);
    this.#device = NO_DEVICE;
    this.#state = "paused";
  }

  #open(): void {
    this.#reopenAtMs = Infinity;
    // Asked to open a device that isn't there, ALSA fills the terminal with complaints.
    if (this.#sdl === null || this.#sdl.SDL_GetNumAudioDevices(0) === 0) return;
    const { AudioSpec } = STRUCT;
    const wanted = new DataView(new ArrayBuffer(AudioSpec.sizeof));
    wanted.setInt32(AudioSpec.freq, this.#sampleRateHz, true);
    wanted.setUint16(AudioSpec.format, AUDIO_S16LSB, true);
    wanted.setUint8(AudioSpec.channels, 1);
    wanted.setUint16(AudioSpec.samples, DEVICE_BUFFER_SAMPLES, true);
    // No changes are allowed, so SDL converts to whatever the device really takes.
    this.#device = this.#sdl.SDL_OpenAudioDevice(null, 0, wanted.buffer, null, 0);
  }
}
