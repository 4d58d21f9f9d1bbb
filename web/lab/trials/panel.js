import { button, el, mark, textButton, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { checksumOf, SEEDS, worstOf } from "./results.js";
import { resultsTable } from "./table.js";
import { BUILT_IN } from "./trial.js";

/** @import { Bot } from "../bots/library.js" */
/** @import { Result, Results } from "./results.js" */
/** @import { Row } from "./table.js" */

const MOST_VERSIONS = 4;

/** The button, a mark for each seed, and the table. */
export class Panel {
  #status = el("p", { role: "status", class: "muted" });
  #table = el("div");
  /** @type {Result | undefined} whose seeds are marked */
  #marked;
  #drawn = "";
  #toggle;
  #worst;
  #marks;
  #actions;

  /**
   * @param {HTMLElement} place
   * @param {object} actions
   * @param {() => void} actions.toggle
   * @param {(result: Result, index: number) => void} actions.watch the game with that seed
   * @param {(result: Result) => void} actions.open that version's text
   */
  constructor(place, actions) {
    this.#actions = actions;
    const watch = (/** @type {number} */ index) => this.#marked && actions.watch(this.#marked, index);
    this.#toggle = button({ class: "primary" }, actions.toggle);
    this.#worst = textButton("trials.worst", () => watch(worstOf(this.#marked?.games ?? [])));
    this.#marks = SEEDS.map((_, index) => button({}, () => watch(index)));
    place.append(
      el("div", { class: "actions" }, this.#toggle, this.#worst, this.#status),
      el("div", { class: "seeds", role: "group", "data-label": "trials.seeds" }, ...this.#marks),
      this.#table,
      el("p", { class: "muted note", "data-say": "trials.note" }),
    );
  }

  /**
   * @param {Bot} bot
   * @param {string} contest
   * @param {Results} results
   * @param {{playing?: Result}} [trial] that is under way
   */
  show(bot, contest, results, trial) {
    const playing = trial?.playing;
    const growing = playing?.player === bot.id ? [playing] : [];
    const kept = results.of(contest, bot.id).filter(({ version }) => version !== growing[0]?.version);
    const versions = [...growing, ...kept].slice(0, MOST_VERSIONS);
    const checksum = checksumOf(bot.source);
    const present = versions.find((result) => result.checksum === checksum);
    // Without its text, a version cannot be played again.
    this.#marked = growing[0] ?? present ?? versions.find(({ source }) => source);

    write(this.#toggle, say(trial ? "trials.stop" : "trials.try"));
    this.#worst.hidden = !this.#marked?.games.length;
    const who = growing.length > 0 ? bot.name : playing?.player;
    const progress = { who: who ?? "", count: playing?.games.length ?? 0, all: SEEDS.length };
    write(this.#status, playing ? say("trials.progress", progress) : "");
    this.#markSeeds(growing.length > 0);

    const builtIn = BUILT_IN[bot.game].map((name) =>
      playing?.player === name ? playing : results.of(contest, name)[0],
    );
    // Drawn again at every keystroke, a button in it would lose the focus and a reader their place.
    const drawn = JSON.stringify([
      say("trials.bot"),
      bot.name,
      bot.game,
      present?.version,
      versions,
      builtIn,
    ]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    /** @type {Row[]} */
    const rows = [
      { name: [bot.name], kind: "present", result: present },
      ...versions.filter((result) => result !== present).map((result) => this.#earlier(result)),
      ...BUILT_IN[bot.game].map((name, index) => builtInRow(name, builtIn[index])),
    ];
    this.#table.replaceChildren(resultsTable(bot.game, rows));
  }

  /** @param {boolean} growing */
  #markSeeds(growing) {
    const games = this.#marked?.games ?? [];
    for (const [index, seed] of this.#marks.entries()) {
      const game = games[index];
      const waiting = growing && index === games.length ? "playing" : "waiting";
      const how = !game ? waiting : game.failed ? "failed" : game.won ? "won" : "lost";
      const label = say(`trials.seed.${game ? how : "waiting"}`, { seed: SEEDS[index] });
      seed.disabled = !game;
      mark(seed, "data-how", how);
      for (const name of ["aria-label", "title"]) mark(seed, name, label);
    }
  }

  /**
   * @param {Result} result
   * @returns {Row}
   */
  #earlier(result) {
    const name = say("trials.version", { number: result.version ?? 0 });
    const opener = button(
      { class: "quiet", title: say("trials.open") },
      () => this.#actions.open(result),
      name,
    );
    return { name: [result.source ? opener : name], kind: "earlier", result };
  }
}

/** @type {(name: string, result?: Result) => Row} */
const builtInRow = (name, result) => ({
  name: [el("code", { translate: "no" }, name), el("small", {}, ` ${say("trials.builtIn")}`)],
  kind: "built-in",
  result,
});
