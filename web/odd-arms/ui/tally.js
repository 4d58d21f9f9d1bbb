import { el, fill, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { heldWeapons, slotOf } from "../catalogue.js";
import { grouped } from "./format.js";
import { picture } from "./pictures.js";

/** @import { State, Summary } from "../protocol.js" */

const MOST_BARS = 5;

/** The result's account of a run: the score and its parts, the build, and a chart of the damage. */
export class Tally {
  #score = el("b", { id: "result-score" });
  #standing = el("span");
  #parts = el("p", { class: "parts" });
  #build = el("ul", { id: "build", "data-label": "result.build" });
  #chart = el("ul", { id: "damage", "data-label": "result.damage" });
  /** @type {HTMLCanvasElement[]} reused, since the portraits keep every canvas that they are given */
  #canvases = [];
  #used = 0;
  #portraits;

  score = el(
    "div",
    { id: "score" },
    el("span", { "data-say": "result.score" }),
    this.#score,
    this.#standing,
    this.#parts,
  );
  account = el(
    "section",
    { id: "account" },
    el("h3", { "data-say": "result.build" }),
    this.#build,
    el("h3", { "data-say": "result.damage" }),
    this.#chart,
  );

  /** @param {import("../../kit/models/portrait.js").Portraits} portraits */
  constructor(portraits) {
    this.#portraits = portraits;
  }

  /**
   * @param {number} score
   * @param {string} standing how it compares
   * @param {string[]} notes
   */
  showScore(score, standing, notes) {
    write(this.#score, grouped(score));
    write(this.#standing, standing);
    this.#parts.replaceChildren(...notes.map((note) => el("span", {}, note)));
  }

  /**
   * @param {State} state
   * @param {Summary} summary
   * @param {string} standing how the score compares
   */
  show({ weapons, trinkets }, { hero, score, parts, damage, cards }, standing) {
    this.#used = 0;
    const earned = parts.filter(({ amount }) => amount > 0);
    this.showScore(
      score,
      standing,
      earned.map(({ id, amount }) => `${say(`part.${id}`)} ${grouped(amount)}`),
    );

    const lived = cards.filter((card) => card === "live-a-little").length;
    this.#build.replaceChildren(
      ...heldWeapons(weapons).map(({ id, level, evolution }) =>
        this.#item(evolution ?? id, say("weaponLevel", { level })),
      ),
      ...trinkets.map(({ id }) => this.#item(id, "")),
      ...(lived ? [this.#item(hero, `×${lived}`, "live-a-little")] : []),
    );
    this.#chart.replaceChildren(
      ...damage.slice(0, MOST_BARS).map(({ id, amount }) => {
        const bar = el("span", { class: "bar" });
        fill(bar, amount / damage[0].amount);
        const source = this.#picture(slotOf(id) || (id === "desk" ? "desk:pencil" : hero));
        return el("li", {}, source, el("span", {}, say(id)), bar, el("b", {}, grouped(amount)));
      }),
    );
  }

  /**
   * @param {string} id
   * @param {string} note
   */
  #item(id, note, name = id) {
    const canvas = Object.assign(this.#picture(id), { role: "img", ariaLabel: say(name) });
    return el("li", { title: say(name) }, canvas, el("b", {}, note));
  }

  /** @param {string} id */
  #picture(id) {
    this.#canvases[this.#used] ??= el("canvas", { width: 96, height: 96 });
    return Object.assign(picture(this.#portraits, id, this.#canvases[this.#used++]), {
      role: null,
      ariaLabel: null,
    });
  }
}
