import { decodeText, fieldOf, isObject, type JsonObject } from "../core/json.ts";
import type { Storage } from "../platform/storage.ts";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

/** Something that the player should be told. `key` names its words in the text tables. */
export interface Problem {
  readonly key:
    | "storage.unwritable"
    | "storage.unreadable"
    | "storage.damaged"
    | "storage.newer"
    | "storage.badSetting"
    | "storage.missingSetting";
  readonly values: Readonly<Record<string, string>>;
}

/** A file that is `unusable` is unreadable or a newer release's, and must be left alone. */
export type Loaded = JsonObject | "absent" | "damaged" | "unusable";

/** Sorts by time, is safe in a file name, and differs between two copies of the game. */
export function uniqueName(label: string): string {
  const stamp = new Date().toISOString().slice(0, -1).replace("T", "_").replace(/[:.]/g, "-");
  return `${stamp}_${label}_${Math.random().toString(36).slice(2, 8)}`;
}

/**
 * What all stored things share: changes are made one after another behind the game's back, and a
 * failure is reported and never thrown, so that play goes on.
 */
export class DataFolder {
  readonly storage: Storage;
  readonly report: (problem: Problem) => void;
  #last: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(storage: Storage, report: (problem: Problem) => void) {
    this.storage = storage;
    this.report = report;
  }

  get busy(): boolean {
    return this.#waiting > 0;
  }

  /** Queues a change. If one of its steps fails, the later steps are not taken. */
  change(steps: (storage: Storage) => Promise<void>): void {
    this.#waiting++;
    this.#last = this.#last.then(() => steps(this.storage)).catch((error: Error) => {
      const values = { folder: this.storage.locate(""), cause: error.message };
      this.report({ key: "storage.unwritable", values });
    }).finally(() => this.#waiting--);
  }

  async flush(): Promise<void> {
    while (this.busy) await this.#last;
  }

  /** The JSON files in a folder, last name first, and so newest first. */
  list(folder: string): string[] {
    const names = this.#reading(folder, () => this.storage.list(folder)) ?? [];
    return names.filter((name) => /\.json$/i.test(name)).sort().reverse();
  }

  /** Null if the file is absent; undefined, after a report, if it can't be read. */
  read(path: string): Uint8Array | null | undefined {
    return this.#reading(path, () => this.storage.read(path, MAX_FILE_BYTES));
  }

  /** Reads a JSON object whose format has reached `version`. A file with no version is at 1. */
  load(path: string, version: number): Loaded {
    const bytes = this.read(path);
    if (!bytes) return bytes === null ? "absent" : "unusable";
    let json: unknown;
    try {
      json = JSON.parse(decodeText(bytes));
    } catch {
      return "damaged";
    }
    if (!isObject(json)) return "damaged";
    const found = fieldOf(json, "version");
    if (typeof found !== "number" || found <= version) return json;
    this.report({ key: "storage.newer", values: { file: path } });
    return "unusable";
  }

  /** A step of a change: moves a damaged file to where nothing will overwrite it. */
  async setAside(path: string): Promise<void> {
    const aside = `${path}.${uniqueName("damaged")}`;
    await this.storage.move(path, aside);
    this.report({ key: "storage.damaged", values: { file: path, aside } });
  }

  #reading<T>(path: string, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      const values = { file: path, cause: (error as Error).message };
      this.report({ key: "storage.unreadable", values });
    }
  }
}
