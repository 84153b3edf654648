import { DrawList } from "../gfx/draw_list.ts";
import type { KeyCode } from "../platform/platform.ts";
import { drawFooter, footerCommandAt, type FooterEntry } from "../ui/widgets/footer.ts";
import type { App } from "./app.ts";
import {
  type AppEvent,
  type ButtonEvent,
  commandEvent,
  isAltEnter,
  MENU_BUTTONS,
} from "./input/buttons.ts";
import { buttonName, controlFor } from "./input/controls.ts";
import { RunAhead } from "./run_ahead.ts";
import type { Next, Scene } from "./scene.ts";
import { SceneStack } from "./scene_stack.ts";

/** Waking this much later than planned means a suspend or a stall, and the game pauses. */
const STALL_MS = 500;
/** A write to disk moves on only while the loop is awake. */
const SAVING_POLL_MS = 3;

/** Sleeps until an event or a deadline, gives it to the scene on top, and shows what changed. */
export class Loop {
  /** What was drawn last, for tests and tools to read. */
  frame = new DrawList();
  readonly #app: App;
  readonly #stack: SceneStack;
  readonly #runAhead = new RunAhead();
  /** The two clocks at the last check for a stall. Scenes are told no later time than this. */
  #lastAwake = { ms: 0, wallMs: 0 };
  #sceneDueMs = 0;
  #frameDueMs = 0;
  #failure: { error: unknown } | null = null;

  /** The first of `scenes` is the title menu. */
  constructor(app: App, scenes: readonly Scene[]) {
    this.#app = app;
    this.#stack = new SceneStack(scenes, {
      enter: (scene) => {
        app.buttons.stopRepeating();
        this.#markAwake();
        return scene.enter?.(this.#lastAwake.ms);
      },
      refused: (cause) => app.notices.problem(app.t("notice.refused", { cause })),
    });
  }

  /** Returns when the player quits. However it ends, every scene is closed and all is saved. */
  async run(): Promise<void> {
    const { platform, sound, settings, folder } = this.#app;
    try {
      await this.#stack.enter();
      this.#draw(platform.nowMs());
      settings.ensureFile();
      await sound.start();
      this.#markAwake();
      while (this.#stack.top) await this.#turn();
    } finally {
      try {
        await this.#stack.apply("quit");
      } finally {
        await folder.flush();
      }
    }
  }

  /** Makes `run` throw an error that was raised outside it, as by a promise that nobody awaits. */
  fail(error: unknown): void {
    this.#failure ??= { error };
  }

  async #turn(): Promise<void> {
    const { platform, buttons, sound, folder } = this.#app;
    const sleptMs = platform.nowMs();
    const savingMs = folder.busy ? sleptMs + SAVING_POLL_MS : Infinity;
    const wakeMs = Math.min(this.#frameDueMs, buttons.nextDueMs(), sound.feed(sleptMs), savingMs);
    this.#runAhead.prepare(() => this.#foresee());
    const arrived = await platform.waitForEvents(wakeMs);
    if (this.#failure) throw this.#failure.error;
    const nowMs = platform.nowMs();
    const foreseen = nowMs < this.#frameDueMs && this.#runAhead.frameFor(arrived[0]);
    if (foreseen) this.#app.show(foreseen);

    const events: AppEvent[] = this.#stalled(nowMs) ? [{ type: "interrupted" }] : [];
    events.push(...buttons.due(nowMs));
    for (const event of arrived) events.push(...buttons.translate(event, nowMs));
    const stirred = arrived.length > 0 || events.length > 0 || this.#app.notices.hasNews;
    if (!stirred && nowMs < this.#frameDueMs) return;

    this.#markAwake(nowMs);
    for (const event of events) {
      if (this.#stack.top) await this.#stack.apply(this.#dispatch(event, this.#stack.top));
    }
    await this.#stack.apply(this.#stack.top?.update?.(this.#lastAwake.ms));
    if (this.#stack.top) this.#draw(this.#lastAwake.ms);
  }

  #markAwake(ms = this.#app.platform.nowMs()): void {
    this.#lastAwake = { ms, wallMs: this.#app.options.wallClockMs() };
  }

  /** The steady clock stands still through a suspend on some systems, so we ask both. */
  #stalled(nowMs: number): boolean {
    const { ms, wallMs } = this.#lastAwake;
    const elapsedMs = Math.max(nowMs - ms, this.#app.options.wallClockMs() - wallMs);
    return elapsedMs > Math.max(0, this.#sceneDueMs - ms) + STALL_MS;
  }

  #dispatch(event: AppEvent, scene: Scene): Next {
    const nowMs = this.#lastAwake.ms;
    if (event.type === "quit") return "quit";
    if (event.type === "drop") return this.#openDropped(event.path, scene);
    if (event.type === "button" && event.down && !event.repeat && !scene.claims?.(event)) {
      if (this.#obeyAnywhere(event, nowMs)) return;
    }
    const clicked = event.type === "pointer" && event.action === "down" &&
      footerCommandAt(this.#footerOf(scene), event.x, event.y);
    return scene.handle(clicked ? commandEvent(clicked) : event, nowMs);
  }

  /** The buttons that work on every screen. True if this was one. */
  #obeyAnywhere(event: ButtonEvent, nowMs: number): boolean {
    const { settings, notices, t } = this.#app;
    if (event.code === "F11" || isAltEnter(event)) {
      settings.set("fullscreen", !settings.get("fullscreen"));
    } else if (!event.menu && controlFor(settings, "general", event) === "mute") {
      settings.set("muted", !settings.get("muted"));
      notices.remark(t(settings.get("muted") ? "notice.muted" : "notice.unmuted"), nowMs);
    } else return false;
    return true;
  }

  async #openDropped(path: string, scene: Scene): Promise<void> {
    await this.#stack.apply(scene.handle({ type: "interrupted" }, this.#lastAwake.ms));
    const { openDropped } = await import("./scenes/viewer.ts");
    await this.#stack.apply(openDropped(this.#app, path));
  }

  #footerOf(scene: Scene): FooterEntry[] {
    const { device } = this.#app.buttons;
    return (scene.footer?.() ?? []).map(([label, ...commands]) => ({
      label: this.#app.t(label),
      keys: commands.map((command) => {
        return { command, name: buttonName(this.#app, device, MENU_BUTTONS[command][device][0]!) };
      }),
    }));
  }

  /** A whole frame: what the scenes draw, and what goes over them. */
  #compose(drawScenes: (list: DrawList) => void): DrawList {
    const list = DrawList.of(drawScenes);
    drawFooter(list, this.#footerOf(this.#stack.top!));
    this.#app.notices.draw(list);
    return list;
  }

  *#foresee(): Iterable<[KeyCode, DrawList]> {
    const guesses = this.#stack.top!.foresee?.(this.#lastAwake.ms) ?? [];
    for (const [key, draw] of guesses) yield [key, this.#compose(draw)];
  }

  #draw(nowMs: number): void {
    const noticeDueMs = this.#app.notices.update(nowMs);
    this.frame = this.#compose((list) => {
      for (const scene of this.#stack.visible) scene.draw(list, nowMs);
    });
    this.#app.show(this.frame);
    this.#runAhead.forget();
    this.#sceneDueMs = this.#stack.top!.nextDueMs?.(nowMs) ?? Infinity;
    this.#frameDueMs = Math.min(this.#sceneDueMs, noticeDueMs);
  }
}
