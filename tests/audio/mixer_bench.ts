import { Mixer, SAMPLE_RATE_HZ, TUNE_NAMES } from "../../src/audio/mixer.ts";

const CHUNK_SAMPLES = 1000;

// Ten milliseconds for a second of sound would be 1% of a core.
for (const name of TUNE_NAMES) {
  const mixer = new Mixer();
  mixer.setMusic(name);
  Deno.bench(`a second of the ${name} tune`, { n: 200 }, () => {
    for (let done = 0; done < SAMPLE_RATE_HZ; done += CHUNK_SAMPLES) mixer.render(CHUNK_SAMPLES);
  });
}

const mixer = new Mixer();
let plays = 0;
Deno.bench("asking for an effect", () => mixer.play("clear", { semitones: plays++ % 24 }));
