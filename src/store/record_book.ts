import { RULES_IDS } from "../core/game.ts";
import { isObject, isWhole } from "../core/json.ts";
import { tidyName } from "../play/names.ts";
import { type GameRecord, RECORD_FIGURES } from "../play/records.ts";
import { MODE_IDS } from "../play/spec.ts";
import { type DataFolder, uniqueName } from "./data_folder.ts";

const FOLDER = "records";
const VERSION = 1;
/** With more files than this, they are folded into one, which is quicker to read. */
const MOST_FILES = 32;

function isCount(value: unknown): boolean {
  return isWhole(value, 0, Number.MAX_SAFE_INTEGER);
}

function isRecord(json: unknown): json is GameRecord {
  if (!isObject(json)) return false;
  const { id, revision, date, name, rules, mode, goal, finished, ranked, splitsMs } = json;
  return typeof id === "string" && typeof name === "string" && isCount(revision) &&
    typeof date === "string" && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(date) &&
    !isNaN(Date.parse(date)) &&
    RULES_IDS.some((known) => known === rules) &&
    (mode === undefined || MODE_IDS.some((known) => known === mode)) &&
    isCount(goal ?? 0) && typeof finished === "boolean" && typeof ranked === "boolean" &&
    RECORD_FIGURES.every((figure) => isCount(json[figure])) &&
    Array.isArray(splitsMs) && splitsMs.every(isCount);
}

/**
 * Every game played. A file here is written once and never changed, and is removed only after its
 * games are safe in another. So copies of the game that run at once need no lock to lose nothing.
 */
export class RecordBook {
  readonly #folder: DataFolder;
  readonly #records = new Map<string, GameRecord>();
  /** Each file that has been looked at, and whether all of it is in `#records`. */
  readonly #files = new Map<string, boolean>();

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  /** Reads whatever is new on disk first. */
  all(): GameRecord[] {
    // A file that vanishes was folded by another copy into one that a second look will find.
    for (let looks = 0; looks < 3 && !this.#readNewFiles(); looks++);
    return [...this.#records.values()];
  }

  add(record: GameRecord): void {
    this.#keep(record);
    const whole = [...this.#files].filter(([, isWhole]) => isWhole).map(([name]) => name);
    const folded = whole.length >= MOST_FILES ? whole : [];
    for (const name of folded) this.#files.set(name, false);
    this.#folder.change(async (storage) => {
      await this.#write(folded.length > 0 ? [...this.#records.values()] : [record]);
      for (const name of folded) await storage.remove(`${FOLDER}/${name}`);
    });
  }

  rename(record: GameRecord, name: string): GameRecord {
    const renamed = { ...record, name, revision: record.revision + 1 };
    this.add(renamed);
    return renamed;
  }

  #keep(record: GameRecord): void {
    const known = this.#records.get(record.id);
    if (!known || known.revision < record.revision) this.#records.set(record.id, record);
  }

  async #write(games: readonly GameRecord[]): Promise<void> {
    const name = `${uniqueName("games")}.json`;
    const lines = games.map((game) => JSON.stringify(game)).join(",\n");
    const text = `{\n"version": ${VERSION},\n"games": [\n${lines}\n]\n}\n`;
    await this.#folder.storage.write(`${FOLDER}/${name}`, text);
    this.#files.set(name, true);
  }

  /** False if a file vanished before it could be read. */
  #readNewFiles(): boolean {
    const names = this.#folder.list(FOLDER).filter((name) => !this.#files.has(name));
    return !names.map((name) => this.#readFile(name)).includes(false);
  }

  #readFile(name: string): boolean {
    const path = `${FOLDER}/${name}`;
    const json = this.#folder.load(path, VERSION);
    this.#files.set(name, false);
    if (json === "absent" || json === "unusable") return json !== "absent";
    const listed = json !== "damaged" && Array.isArray(json.games) ? json.games : [null];
    const games = listed.filter(isRecord).map((game) => ({ ...game, name: tidyName(game.name) }));
    for (const game of games) this.#keep(game);
    if (games.length === listed.length) this.#files.set(name, true);
    else {
      this.#folder.change(async () => {
        if (games.length > 0) await this.#write(games);
        await this.#folder.setAside(path);
      });
    }
    return true;
  }
}
