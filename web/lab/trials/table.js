import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { FIGURES, figureName } from "../stage/ui/figures.js";
import { SEEDS } from "./results.js";

/** @import { Result } from "./results.js" */

/** @typedef {{name: (Node | string)[], kind: "present" | "earlier" | "built-in", result?: Result}} Row */

const percent = (/** @type {number} */ share) => Math.round(100 * share);

/**
 * @param {import("../types.js").GameName} game
 * @param {Row[]} rows
 */
export function resultsTable(game, rows) {
  const figures = FIGURES[game].slice(0, 2).map(figureName);
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, say("trials.bot")),
    el("th", { scope: "col", colspan: 2 }, say("trials.won")),
    ...figures.map((name) => el("th", { scope: "col" }, name)),
  );
  const body = rows.map(({ name, kind, result }) =>
    el("tr", { class: kind }, el("th", { scope: "row" }, ...name), ...cellsOf(result)),
  );
  return el("table", {}, el("thead", {}, head), el("tbody", {}, ...body));
}

/** @param {Result} [result] */
function cellsOf(result) {
  if (!result?.games.length) return [el("td", { colspan: 4, class: "muted" }, say("trials.notYet"))];
  const { games, interval } = result;
  const share = games.filter(({ won }) => won).length / games.length;
  const [low, high] = interval.map(percent);
  const bar = el("i", { class: "interval" });
  for (const [name, value] of Object.entries({ low, high, share: percent(share) }))
    bar.style.setProperty(`--${name}`, `${value}%`);
  const soFar = games.length < SEEDS.length ? ` ${say("trials.soFar", { count: games.length })}` : "";
  const mean = (/** @type {number} */ index) =>
    String(Math.round(games.reduce((sum, { figures }) => sum + figures[index], 0) / games.length));
  return [
    el("td", {}, el("b", {}, `${percent(share)}%`), el("small", {}, ` (${low}–${high})${soFar}`)),
    el("td", {}, bar),
    ...games[0].figures.map((_, index) => el("td", {}, mean(index))),
  ];
}
