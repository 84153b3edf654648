import type { GameRecord } from "../play/records.ts";
import { type DataFolder, uniqueName } from "./data_folder.ts";
import { isRecord, tidyRecord } from "./record_reader.ts";

const FOLDER = "records";
const VERSION = 1;
/** This many small files are folded into one, which is quicker to read. */
const FILES_PER_FOLD = 32;
/** A file of this many games is left as it is, so that a fold stays too short to stall a frame. */
const FULL_FILE_GAMES = 500;

function keepLatest(records: Map<string, GameRecord>, record: GameRecord): void {
  const known = records.get(record.id);
  if (!known || known.revision < record.revision) records.set(record.id, record);
}

/**
 * Every game played. A file here is written once and never changed, and is removed only after its
 * games are safe in another. So copies of the game that run at once need no lock to lose nothing.
 */
export class RecordBook {
  readonly #folder: DataFolder;
  readonly #records = new Map<string, GameRecord>();
  readonly #seenFiles = new Set<string>();
  /** The sound files that are not full, with their games as written, unknown fields and all. */
  readonly #smallFiles = new Map<string, readonly GameRecord[]>();
  /** What a failed save leaves here goes out with the next. */
  readonly #unsaved: GameRecord[] = [];

  constructor(folder: DataFolder) {
    this.#folder = folder;
  }

  /** Reads whatever is new on disk first. */
  all(): GameRecord[] {
    // A file that vanishes was folded by another copy into one that a further look will find.
    while (!this.#readNewFiles());
    return [...this.#records.values()];
  }

  add(record: GameRecord): void {
    keepLatest(this.#records, record);
    this.#unsaved.push(record);
    this.#folder.change(async () => {
      const games = [...this.#unsaved];
      if (games.length > 0) await this.#write(games);
      this.#unsaved.splice(0, games.length);
      this.#readNewFiles();
      if (this.#smallFiles.size >= FILES_PER_FOLD) await this.#fold();
    });
  }

  rename(record: GameRecord, name: string): GameRecord {
    const renamed = { ...record, name, revision: record.revision + 1 };
    this.add(renamed);
    return renamed;
  }

  async #fold(): Promise<void> {
    const folded = [...this.#smallFiles];
    const games = new Map<string, GameRecord>();
    for (const game of folded.flatMap(([, games]) => games)) keepLatest(games, game);
    await this.#write([...games.values()]);
    for (const [name] of folded) {
      await this.#folder.storage.remove(`${FOLDER}/${name}`);
      this.#smallFiles.delete(name);
    }
  }

  async #write(games: readonly GameRecord[]): Promise<void> {
    const name = `${uniqueName("games")}.json`;
    const lines = games.map((game) => JSON.stringify(game)).join(",\n");
    const text = `{\n"version": ${VERSION},\n"games": [\n${lines}\n]\n}\n`;
    this.#seenFiles.add(name);
    await this.#folder.storage.write(`${FOLDER}/${name}`, text);
    if (games.length < FULL_FILE_GAMES) this.#smallFiles.set(name, games);
  }

  /** False if a file vanished before it could be read. */
  #readNewFiles(): boolean {
    const names = this.#folder.list(FOLDER).filter((name) => !this.#seenFiles.has(name));
    return !names.map((name) => this.#readFile(name)).includes(false);
  }

  #readFile(name: string): boolean {
    const path = `${FOLDER}/${name}`;
    const found = this.#folder.load(path, VERSION);
    this.#seenFiles.add(name);
    if (found.state === "damaged") {
      this.#folder.change(() => this.#folder.setAside(path, found.fault));
    }
    if (found.state !== "read") return found.state !== "absent";
    const listed = Array.isArray(found.json.games) ? found.json.games : [null];
    const games = listed.filter(isRecord);
    for (const game of games) keepLatest(this.#records, tidyRecord(game));
    if (games.length < listed.length) {
      this.#folder.change(async () => {
        if (games.length > 0) await this.#write(games);
        await this.#folder.setAside(path);
      });
    } else if (games.length < FULL_FILE_GAMES) this.#smallFiles.set(name, games);
    return true;
  }
}
