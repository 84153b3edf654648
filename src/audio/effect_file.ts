import { type Instrument, readInstrument } from "./instrument.ts";
import { define, type Line, lookUp, readLines, refuse } from "./lines.ts";
import { type Note, NoteRow, readPitch, sortByStart } from "./notation.ts";

/** Gives each effect's notes in order of time. Throws a `SoundFileError` that names the line. */
export function parseEffects(text: string): ReadonlyMap<string, readonly Note[]> {
  const instruments = new Map<string, Instrument>();
  const effects = new Map<string, Note[]>();
  let effect: Note[] | undefined;
  for (const line of readLines(text)) {
    if (line.keyword === "instrument") {
      define(instruments, line, readInstrument(line));
    } else if (line.keyword === "effect") {
      if (line.words.length > 1) refuse(line, "an effect's name is one word");
      effect = define(effects, line, []);
    } else {
      const instrument = lookUp(instruments, line, "instrument", line.keyword);
      if (!effect) refuse(line, `notes must follow an "effect" line`);
      effect.push(...readLayer(line, instrument));
    }
  }
  effects.forEach(sortByStart);
  return effects;
}

/** In an effect, a step is a millisecond. */
function readLayer(line: Line, instrument: Instrument): Note[] {
  const row = new NoteRow();
  for (const word of line.words) row.read(line, word);
  return row.notes.map(({ step, steps, pitch, loudness }) => (
    { instrument, startMs: step, lengthMs: steps, pitch: readPitch(line, pitch), loudness }
  ));
}
