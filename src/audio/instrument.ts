import { type Line, readNumber, refuse } from "./lines.ts";

const WAVES = ["sine", "triangle", "square", "pulse", "saw", "noise"] as const;
export type Wave = typeof WAVES[number];

const FILTERS = ["none", "low", "band", "high"] as const;

/** Each number: its name in a file, its default, and its least and greatest value. */
const SETTINGS = {
  gain: ["gain", 0.2, 0, 2],
  attackMs: ["attack", 2, 1, 5000],
  decayMs: ["decay", 200, 2, 10000],
  sustain: ["sustain", 0, 0, 1],
  releaseMs: ["release", 20, 2, 2000],
  gate: ["gate", 1, 0.05, 1],
  bendSemitones: ["bend", 0, -48, 48],
  bendMs: ["bend-time", 30, 2, 5000],
  vibratoSemitones: ["vibrato", 0, 0, 2],
  driftSemitones: ["drift", 0, 0, 2],
  twinRatio: ["twin", 0, 0, 16],
  twinGain: ["twin-gain", 1, 0, 2],
  twinDecayMs: ["twin-decay", 60000, 2, 60000],
  cutoffHz: ["cutoff", 2000, 40, 16000],
  resonance: ["resonance", 0.7, 0.5, 8],
  sweepOctaves: ["sweep", 0, -6, 6],
  sweepMs: ["sweep-time", 100, 2, 10000],
  wanderOctaves: ["wander", 0, 0, 3],
  echo: ["echo", 0, 0, 1],
} as const;
type Setting = keyof typeof SETTINGS;

/** How a note sounds. docs/sound.md explains each setting. */
export type Instrument = Readonly<
  Record<Setting, number> & { wave: Wave; filter: typeof FILTERS[number] }
>;

/** Reads `instrument NAME WAVE setting=value ...`. */
export function readInstrument(line: Line): Instrument {
  const [, waveWord = "", ...pairs] = line.words;
  const wave = readChoice(line, "the wave", waveWord, WAVES);
  const given = new Map<string, string>();
  for (const pair of pairs) {
    const [, name, value = ""] = /^([^=]+)=(.*)$/.exec(pair) ?? [];
    if (!name) refuse(line, `expected setting=value, not "${pair}"`);
    if (given.has(name)) refuse(line, `${name} is set twice`);
    given.set(name, value);
  }
  const filter = readChoice(line, "filter", given.get("filter") ?? "none", FILTERS);
  given.delete("filter");
  const numbers = {} as Record<Setting, number>;
  for (const [setting, [name, usual, min, max]] of Object.entries(SETTINGS)) {
    const word = given.get(name);
    numbers[setting as Setting] = word === undefined
      ? usual
      : readNumber(line, name, word, [min, max]);
    given.delete(name);
  }
  for (const name of given.keys()) refuse(line, `there is no setting named "${name}"`);
  return { wave, filter, ...numbers };
}

function readChoice<T>(line: Line, what: string, word: string, choices: readonly T[]): T {
  return choices.find((choice) => choice === word) ??
    refuse(line, `${what} must be one of ${choices.join(", ")}, not "${word}"`);
}
