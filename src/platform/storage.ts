/** The player's data folder. Paths are relative to it, and every failure is an `Error`. */
export interface Storage {
  /** Where a path is on this machine, for messages. */
  locate(path: string): string;
  /** Null if there is no such file. */
  read(path: string, limitBytes: number): Uint8Array | null;
  /** The names of the files in a folder, which need not exist. */
  list(folder: string): string[];
  /** Atomic: whenever the process dies, the old file or the new one is there, whole. */
  write(path: string, text: string): Promise<void>;
  /** Does nothing if `from` is gone. */
  move(from: string, to: string): Promise<void>;
  remove(path: string): Promise<void>;
}
