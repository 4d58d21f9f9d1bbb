import { button, el, mark, write, writeChildren } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { LESSONS } from "./lessons.js";
import { starRow } from "./markup.js";
import { MOST_STARS } from "./stars.js";

/** @import { Check, Game } from "./check.js" */

/** How a check stands: a sentence, and a button for each game that shows its run. */
export class Report {
  verdict = el("p", { class: "verdict", role: "status" });
  games = el("div", { class: "games" });
  #buttons;
  /** @type {Check | undefined} */
  #check;

  /** @param {(check: Check, game: Game) => void} watch */
  constructor(watch) {
    this.#buttons = LESSONS[0].seeds.map((_, index) =>
      button({}, () => this.#check && watch(this.#check, this.#check.games[index])),
    );
    this.games.append(...this.#buttons);
  }

  /** @param {Check | undefined} check */
  show(check) {
    this.#check = check;
    this.games.hidden = !check;
    write(this.verdict, check ? verdictOf(check) : "");
    mark(this.verdict, "data-passed", check?.done ? check.weakest.stars > 0 : "");
    if (!check) return;
    for (const [index, each] of this.#buttons.entries()) {
      const game = check.games.at(index);
      const figure = String(game ? (game.reached ?? "–") : "…");
      writeChildren(each, el("b", {}, figure), starRow(game?.stars ?? 0));
      const name = say("lessons.watch", { seed: check.lesson.seeds[index], figure });
      for (const label of ["aria-label", "title"]) mark(each, label, name);
      mark(each, "data-passed", game ? game.stars > 0 : "");
      each.disabled = !check.done;
      each.hidden = check.done && !game;
      each.classList.toggle("playing", !check.done && index === check.games.length);
    }
  }
}

/** @param {Check} check */
function verdictOf(check) {
  const { id, seeds, marks } = check.lesson;
  const games = seeds.length;
  if (!check.done) return say("lessons.checking", { game: Math.min(games, check.games.length + 1), games });
  const { seed, reached, stars, failed } = check.weakest;
  if (failed) return say("lessons.mistake", { seed });
  if (stars === MOST_STARS) return say(id === LESSONS.at(-1)?.id ? "lessons.finished" : "lessons.perfect");
  if (reached === undefined) return say(id === "beat-normal" ? "lessons.lost" : "lessons.noShot", { seed });
  const figure = say(`${id}.figure`, { reached });
  return say(stars ? "lessons.passed" : "lessons.short", { seed, figure, mark: marks[stars] });
}
