import type { Program } from "../bot/tbp/connection.ts";
import type { Platform } from "../platform/platform.ts";
import type { Storage } from "../platform/storage.ts";
import type { Script } from "../play/script.ts";
import { DataFolder, type Problem } from "../store/data_folder.ts";
import { RecordBook } from "../store/record_book.ts";
import { SavedGames } from "../store/saved_games.ts";
import { Settings } from "../store/settings.ts";
import type { SettingValues } from "../store/settings_schema.ts";
import { type Language, languageFor, type Translate, translator } from "../ui/text.ts";
import { Buttons } from "./input/buttons.ts";
import { Notices } from "./notices.ts";
import { Sound } from "./sound.ts";

export interface AppOptions {
  readonly storage: Storage;
  /** Settings from the command line. */
  readonly overrides: Partial<SettingValues>;
  readonly systemLocale: string;
  /** Called once the settings that the window depends on are known. */
  openPlatform(settings: Settings): Promise<Platform>;
  /** Starts the thread that the bot and the coach think on. */
  startWorker(): Worker;
  /** Present if the command line named another program to play versus against. */
  readonly startOpponent?: () => Program;
  /** Reads a file dropped on the window, or throws an error whose message says what is wrong. */
  readDropped(path: string): Promise<Script>;
  /** Unlike the platform's steady clock, it runs on while the machine is suspended. */
  wallClockMs(): number;
  log(line: string): void;
}

/** What every scene shares. */
export class App {
  readonly options: AppOptions;
  readonly platform: Platform;
  readonly folder: DataFolder;
  readonly settings: Settings;
  readonly records: RecordBook;
  readonly savedGames: SavedGames;
  readonly buttons: Buttons;
  readonly sound: Sound;
  readonly notices: Notices;

  private constructor(
    options: AppOptions,
    platform: Platform,
    folder: DataFolder,
    settings: Settings,
  ) {
    this.options = options;
    this.platform = platform;
    this.folder = folder;
    this.settings = settings;
    this.records = new RecordBook(folder);
    this.savedGames = new SavedGames(folder);
    this.buttons = new Buttons(() => settings.get("deadZone") / 100);
    this.sound = new Sound(platform, settings);
    this.notices = new Notices(options.log);
    settings.onChange = (): void => {
      platform.setDisplay(settings.display);
      this.sound.applySettings();
    };
  }

  static async open(options: AppOptions): Promise<App> {
    // Problems with the settings wait until the settings have said which language to tell them in.
    const early: Problem[] = [];
    let report = (problem: Problem): void => void early.push(problem);
    const folder = new DataFolder(options.storage, (problem) => report(problem));
    const settings = new Settings(folder, options.overrides);
    const app = new App(options, await options.openPlatform(settings), folder, settings);
    report = ({ key, values }): void => app.notices.problem(app.t(key, values), { once: true });
    early.forEach(report);
    return app;
  }

  get language(): Language {
    const chosen = this.settings.get("language");
    return chosen === "auto" ? languageFor(this.options.systemLocale) : chosen;
  }

  get t(): Translate {
    return translator(this.language);
  }

  get playerName(): string {
    return this.settings.get("name") || this.t("name.default");
  }

  /** When the display will show its next frame, for anything that is moving. */
  nextFrameMs(nowMs: number): number {
    const frameMs = 1000 / this.platform.refreshRateHz();
    // With vsync, showing the frame does the waiting.
    if (this.settings.get("vsync")) return nowMs + frameMs / 2;
    // A frame that is all but due already is the one just drawn.
    return Math.ceil(nowMs / frameMs + 0.05) * frameMs;
  }
}
