import type { DrawList } from "../gfx/draw_list.ts";
import { Renderer } from "../gfx/renderer.ts";
import type { Platform } from "../platform/platform.ts";
import type { Storage } from "../platform/storage.ts";
import { DataFolder, type Problem } from "../store/data_folder.ts";
import { Settings } from "../store/settings.ts";
import type { SettingValues } from "../store/settings_schema.ts";
import { type Language, languageFor, type Translate, translator } from "../ui/text.ts";

export interface ShellOptions {
  readonly storage: Storage;
  /** Settings from the command line. */
  readonly overrides: Partial<SettingValues>;
  readonly systemLocale: string;
  /** Called once the settings that the window depends on are known. */
  openPlatform(settings: Settings): Promise<Platform>;
}

type Parts = Pick<
  Shell,
  "platform" | "renderer" | "folder" | "settings" | "systemLocale" | "earlyProblems"
>;

/** The window and the settings: all that a first frame needs, while the rest of the app loads. */
export class Shell {
  readonly platform: Platform;
  readonly renderer: Renderer;
  readonly folder: DataFolder;
  readonly settings: Settings;
  readonly systemLocale: string;
  /** What went wrong before there was any way to say so. */
  readonly earlyProblems: readonly Problem[];

  constructor(parts: Parts) {
    this.platform = parts.platform;
    this.renderer = parts.renderer;
    this.folder = parts.folder;
    this.settings = parts.settings;
    this.systemLocale = parts.systemLocale;
    this.earlyProblems = parts.earlyProblems;
  }

  get language(): Language {
    const chosen = this.settings.get("language");
    return chosen === "auto" ? languageFor(this.systemLocale) : chosen;
  }

  get t(): Translate {
    return translator(this.language);
  }

  get playerName(): string {
    return this.settings.get("name") || this.t("name.default");
  }

  /** Puts a frame on screen, repainting only what differs from the last. */
  show(frame: DrawList): void {
    const dirty = this.renderer.render(frame);
    if (dirty.length > 0) this.platform.present(this.renderer.frame, dirty);
  }
}

export async function openShell(options: ShellOptions): Promise<Shell> {
  const earlyProblems: Problem[] = [];
  const folder = new DataFolder(options.storage, (problem) => earlyProblems.push(problem));
  const settings = new Settings(folder, options.overrides);
  const platform = await options.openPlatform(settings);
  const { systemLocale } = options;
  return new Shell({
    platform,
    renderer: new Renderer(),
    folder,
    settings,
    systemLocale,
    earlyProblems,
  });
}
