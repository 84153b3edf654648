/** The ways into a game: a new one, one to continue, and one taken over from a replay. */
import type { RulesId } from "../../core/game.ts";
import { modeOf } from "../../play/modes.ts";
import { Recorder } from "../../play/recorder.ts";
import type { Moment, Player, Script } from "../../play/script.ts";
import type { GameSpec, ModeId } from "../../play/spec.ts";
import type { UnfinishedGame } from "../../store/saved_games.ts";
import type { App } from "../app.ts";

/** The `botLevel` of a seat that another program plays. */
export const PROGRAM_LEVEL = 0;

export interface GamePlan {
  readonly recorder: Recorder;
  readonly players: readonly Player[];
  readonly ranked: boolean;
  readonly date: string;
  readonly opening: "at-once" | "countdown" | "paused";
  /** Taken over from a replay or a review, and so allowed hints. */
  readonly takenOver?: boolean;
  /** Tried from the coach's review, to which leaving goes back. */
  readonly fromReview?: boolean;
  /** The unfinished game's file that this one carries on from. */
  readonly continues?: string;
  /** What "retry" starts. */
  again(): GamePlan;
}

export interface GameChoice extends Pick<GameSpec, "goal" | "startLevel" | "gravityLevel"> {
  readonly rules: RulesId;
  readonly mode?: ModeId;
  /** A seed chosen by hand, which keeps the game out of the records. */
  readonly seed?: number;
  /** By seat: a bot's level, or nothing for a person. */
  readonly botLevels?: readonly (number | undefined)[];
}

/** A Modern mode, with the goal and the starting level that the player last chose for it. */
export function modeChoice({ settings }: App, mode: ModeId): GameChoice {
  const goal = mode === "ultra" || mode === "zen" ? undefined : settings.get(`${mode}.goal`);
  const startLevel = mode === "marathon" ? settings.get("marathon.startLevel") : undefined;
  return { rules: "modern", mode, goal, startLevel };
}

function playersOf(app: App, { mode, botLevels = [] }: GameChoice): Player[] {
  const { t } = app;
  return (mode === "versus" ? [0, 1] : [0]).map((seat) => {
    const botLevel = botLevels[seat];
    if (botLevel === undefined) {
      const alone = seat === 0 && (mode !== "versus" || botLevels[1] !== undefined);
      const numbered = seat === 0 && app.settings.get("name") ||
        t("play.player", { number: seat + 1 });
      return { name: alone ? app.playerName : numbered };
    }
    const key = botLevel === PROGRAM_LEVEL
      ? "name.program"
      : seat === 0
      ? "name.bot"
      : "name.botLevel";
    return { name: t(key, { level: botLevel }), botLevel };
  });
}

export function newGame(app: App, choice: GameChoice): GamePlan {
  const { botLevels, seed = Math.floor(Math.random() * 2 ** 32), ...kind } = choice;
  return {
    recorder: Recorder.start({ ...kind, seed, handling: app.settings.handling }),
    players: playersOf(app, choice),
    ranked: choice.seed === undefined && botLevels?.[0] === undefined,
    date: new Date().toISOString(),
    opening: modeOf(kind).countdown ? "countdown" : "at-once",
    again: () => newGame(app, choice),
  };
}

/** A saved game's kind, with a person in its first seat. */
function choiceOf({ spec, about }: Script): GameChoice {
  const { rules, mode, goal, startLevel } = spec;
  return { rules, mode, goal, startLevel, botLevels: [undefined, about.players?.[1]?.botLevel] };
}

export function continuedGame(app: App, { file, script }: UnfinishedGame): GamePlan {
  const choice = choiceOf(script);
  return {
    recorder: Recorder.resume(script),
    players: playersOf(app, choice),
    ranked: script.about.ranked ?? false,
    date: script.about.date ?? new Date().toISOString(),
    opening: "paused",
    continues: file,
    again: () => newGame(app, choice),
  };
}

export function takenOverGame(
  app: App,
  script: Script,
  from: Moment,
  fromReview = false,
): GamePlan {
  return {
    recorder: Recorder.resume(script, from),
    players: playersOf(app, choiceOf(script)),
    ranked: false,
    date: new Date().toISOString(),
    opening: "countdown",
    takenOver: true,
    fromReview,
    again: () => takenOverGame(app, script, from, fromReview),
  };
}
