/** The figures and the graph of a game that has ended. */
import { VISIBLE_ROWS } from "../../core/board.ts";
import type { DrawList } from "../../gfx/draw_list.ts";
import { inset, type Rect } from "../../gfx/framebuffer.ts";
import type { Session } from "../../play/session.ts";
import { CLEAR_KINDS, ratesOf } from "../../play/stats.ts";
import type { Mark } from "../../play/timeline.ts";
import { formatDecimal, formatScore, formatTime } from "../format.ts";
import { type Language, translator } from "../text.ts";
import { drawPanel, THEME } from "../theme.ts";
import { drawGrid, drawSeries } from "../widgets/graph.ts";

type Figure = readonly [label: string, value: string];

const FIGURES: Rect = { x: 16, y: 118, width: 214, height: 196 };
const CLEARS: Rect = { x: 238, y: 118, width: 190, height: 196 };
const GRAPH: Rect = { x: 16, y: 322, width: 608, height: 126 };

function figuresOf({ seats, playedMs, spec }: Session, language: Language): Figure[] {
  const t = translator(language);
  const { stats } = seats[0]!;
  const { score, level } = seats[0]!.view();
  const rates = ratesOf(stats, playedMs);
  const whole = (value: number): string => formatScore(value, language);
  const scored = spec.rules !== "arcade" && spec.mode !== "versus";
  return [
    [t("play.time"), formatTime(playedMs, language)],
    ...scored ? [[t("play.score"), whole(score)], [t("play.level"), whole(level)]] as const : [],
    [t("play.lines"), whole(stats.rows)],
    [t("play.pieces"), whole(stats.pieces)],
    [t("play.pps"), formatDecimal(rates.piecesPerSecond, language)],
    [t("play.kpp"), formatDecimal(rates.keysPerPiece, language)],
    ...spec.rules !== "modern" ? [] : [
      [t("play.apm"), formatDecimal(rates.attackPerMinute, language, 1)],
      [t("play.faults"), whole(stats.finesseFaults)],
    ] as const,
  ];
}

function clearsOf({ seats, spec }: Session, language: Language): Figure[] {
  const t = translator(language);
  const { clears, longestCombo } = seats[0]!.stats;
  const counts = CLEAR_KINDS.map((
    kind,
  ): Figure => [t(`clears.${kind}`), String(clears[kind] ?? 0)]);
  if (spec.rules !== "modern") return counts.slice(0, 4);
  return [...counts, [t("clears.combo"), String(longestCombo)]];
}

function drawFigures(list: DrawList, figures: readonly Figure[], panel: Rect): void {
  drawPanel(list, panel);
  const { x, y, width, height } = inset(panel, 10);
  const pitch = Math.min(25, Math.floor(height / figures.length));
  figures.forEach(([label, value], row) => {
    const top = y + row * pitch + (pitch - 15 >> 1);
    const colour = value === "0" ? THEME.disabled : THEME.text;
    const used = list.text(value, x + width, top, { colour, font: "bold", align: "right" });
    list.text(label, x, top, { colour: THEME.dim, maxWidth: width - used - 6 });
  });
}

const SAMPLES = 120;
/** Pace is counted over this many pieces, so that it shows trends and not single drops. */
const PACE_PIECES = 7;

/** Pace and stack height at even steps of time. */
function sampled(marks: readonly Mark[], lengthMs: number): { pace: number[]; height: number[] } {
  const series = { pace: [] as number[], height: [] as number[] };
  let done = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    while (marks[done] && marks[done]!.ms <= lengthMs * sample / (SAMPLES - 1)) done++;
    const last = Math.min(marks.length - 1, done + (PACE_PIECES >> 1));
    const first = Math.max(-1, last - PACE_PIECES);
    const spanMs = (marks[last]?.ms ?? 0) - (marks[first]?.ms ?? 0);
    series.pace.push(spanMs > 0 ? (last - first) * 1000 / spanMs : 0);
    series.height.push(marks[done - 1]?.height ?? 0);
  }
  return series;
}

function drawGraph(
  list: DrawList,
  marks: readonly Mark[],
  lengthMs: number,
  language: Language,
): void {
  const t = translator(language);
  const { pace, height } = sampled(marks, lengthMs);
  const topPace = Math.max(1, Math.ceil(Math.max(...pace)));
  const area = {
    x: GRAPH.x + 34,
    y: GRAPH.y + 28,
    width: GRAPH.width - 68,
    height: GRAPH.height - 50,
  };
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  drawPanel(list, GRAPH);
  drawGrid(list, area);
  drawSeries(list, area, height.map((rows) => rows / VISIBLE_ROWS), {
    colour: THEME.gold,
    filled: true,
  });
  drawSeries(list, area, pace.map((value) => value / topPace), { colour: THEME.accent });
  list.text(t("play.pps"), area.x, GRAPH.y + 7, { colour: THEME.accent });
  list.text(t("results.height"), right, GRAPH.y + 7, { colour: THEME.gold, align: "right" });
  for (const [y, share] of [[area.y - 6, 1], [bottom - 9, 0]] as const) {
    list.text(String(topPace * share), area.x - 6, y, { colour: THEME.accent, align: "right" });
    list.text(String(VISIBLE_ROWS * share), right + 6, y, { colour: THEME.gold });
  }
  list.text(formatTime(0, language, 0), area.x, bottom + 3, { colour: THEME.dim });
  list.text(formatTime(lengthMs, language, 0), right, bottom + 3, {
    colour: THEME.dim,
    align: "right",
  });
}

/** `marks` are the first seat's. */
export function drawResults(
  list: DrawList,
  session: Session,
  marks: readonly Mark[],
  language: Language,
): void {
  drawFigures(list, figuresOf(session, language), FIGURES);
  drawFigures(list, clearsOf(session, language), CLEARS);
  drawGraph(list, marks, session.ms, language);
}
