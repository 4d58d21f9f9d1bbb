import { button, el, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { catalogue } from "../../catalogue.js";
import { islandName } from "../../drawing/code.js";
import { Choice } from "../../ui/choice.js";
import { chooseIsland } from "../../ui/island-chooser.js";
import "../words.js";
import "./terms.css";

/** @typedef {{island: string, rules: string, turns: string, teams: number}} Chosen `teams` is 0 in a free-for-all */

export const TEAM_COUNTS = [0, 2, 3];

/** The choices that hold for all seats. The party screen and a room's lobby share them. */
export class Terms {
  #current = "";
  #island;
  #about = el("p", { class: "about" });
  #choices;

  /** @param {(change: Partial<Chosen>) => void} choose */
  constructor(choose) {
    this.#island = button({ class: "island" }, () =>
      chooseIsland(this.#current, (island) => choose({ island })),
    );
    this.#choices = {
      teams: new Choice("teams", TEAM_COUNTS, (teams) => choose({ teams })),
      turns: new Choice("turns", catalogue.turns, (turns) => choose({ turns })),
      rules: new Choice("rules", catalogue.ruleSets, (rules) => choose({ rules })),
    };
    const { teams, turns, rules } = this.#choices;
    const island = el(
      "div",
      { class: "choice", role: "group", "data-label": "island" },
      el("span", { "data-say": "island" }),
      el("div", {}, this.#island),
    );
    this.element = el(
      "div",
      { class: "terms" },
      teams.element,
      turns.element,
      this.#about,
      rules.element,
      island,
    );
  }

  /** @param {Chosen} chosen */
  show(chosen, disabled = false) {
    for (const name of /** @type {const} */ (["teams", "turns", "rules"]))
      this.#choices[name].show(chosen[name], disabled);
    this.#current = chosen.island;
    this.#island.disabled = disabled;
    write(this.#island, islandName(chosen.island));
    write(this.#about, say(`turns.${chosen.turns}.about`));
  }
}
