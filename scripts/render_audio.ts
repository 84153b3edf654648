/** Writes an effect, or one round of a tune and its join, as a WAV file. See docs/sound.md. */
import { EFFECT_NAMES, TUNE_NAMES, tuneNamed } from "../src/audio/library.ts";
import { SoundFileError } from "../src/audio/lines.ts";
import { Mixer, SAMPLE_RATE_HZ } from "../src/audio/mixer.ts";

const CHUNK_SAMPLES = SAMPLE_RATE_HZ / 100;
const PAST_THE_JOIN_MS = 4000;
const USAGE = `Usage: deno run --allow-write scripts/render_audio.ts NAME FILE.wav
Tunes: ${TUNE_NAMES.join(", ")}
Effects: ${EFFECT_NAMES.join(", ")}`;

/** Null if nothing has that name. */
function renderNamed(name: string): Int16Array[] | null {
  const tune = TUNE_NAMES.find((tune) => tune === name);
  const effect = EFFECT_NAMES.find((effect) => effect === name);
  const mixer = new Mixer();
  const chunks: Int16Array[] = [];
  if (tune) {
    mixer.setMusic(tune);
    const sampleCount = (tuneNamed(tune).lengthMs + PAST_THE_JOIN_MS) * SAMPLE_RATE_HZ / 1000;
    chunks.push(mixer.render(Math.round(sampleCount)).slice());
    mixer.setMusic(null);
  } else if (effect) mixer.play(effect);
  else return null;
  while (mixer.sounding) chunks.push(mixer.render(CHUNK_SAMPLES).slice());
  return chunks;
}

function encodeWav(chunks: readonly Int16Array[]): Uint8Array {
  const dataBytes = chunks.reduce((sum, chunk) => sum + chunk.byteLength, 0);
  const text = (value: string): number[] => [...new TextEncoder().encode(value)];
  const u16 = (value: number): number[] => [value & 255, value >> 8 & 255];
  const u32 = (value: number): number[] => [...u16(value), ...u16(value >>> 16)];
  const pcm = 1, channels = 1, sampleBytes = 2;
  const header = [
    [text("RIFF"), u32(36 + dataBytes), text("WAVE")],
    [text("fmt "), u32(16), u16(pcm), u16(channels), u32(SAMPLE_RATE_HZ)],
    [u32(SAMPLE_RATE_HZ * sampleBytes), u16(sampleBytes), u16(8 * sampleBytes)],
    [text("data"), u32(dataBytes)],
  ].flat(2);
  const file = new Uint8Array(header.length + dataBytes);
  file.set(header);
  let offset = header.length;
  for (const chunk of chunks) {
    file.set(new Uint8Array(chunk.buffer), offset);
    offset += chunk.byteLength;
  }
  return file;
}

function main([name, path, ...extra]: string[]): number {
  try {
    const chunks = name && extra.length === 0 && renderNamed(name.toLowerCase());
    if (!chunks || !path) {
      console.error(USAGE);
      return 2;
    }
    Deno.writeFileSync(path, encodeWav(chunks));
    return 0;
  } catch (error) {
    const action = error instanceof SoundFileError ? `read the text of ${name}` : `write ${path}`;
    console.error(`Cannot ${action}: ${(error as Error).message}`);
    return 1;
  }
}

Deno.exit(main(Deno.args));
