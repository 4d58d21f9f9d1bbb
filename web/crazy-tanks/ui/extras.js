import { linkedTo } from "../../kit/base/address.js";
import { button, el, find, mark, write } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { catalogue, HIGH_TIDE } from "../catalogue.js";
import { islandName } from "../drawing/code.js";
import { isNewcomer, record, starsEarned } from "../record.js";
import { glyph } from "./glyphs.js";
import { chooseIsland } from "./island-chooser.js";

/** The cards beside the menu's panel: the island, High Tide and the trick shots. */
export class Extras {
  island = record.data.island;
  rules = record.data.rules;

  /** @param {() => void} onTricks */
  constructor(onTricks) {
    /** @type {(id: string, title: string, action: () => void) => void} */
    const card = (id, title, action) => {
      const parts = [el("i", {}, glyph(id)), el("b", { "data-say": title }), el("small")];
      find("#extras").append(button({ id: `choose-${id}`, class: "card" }, action, ...parts));
    };
    card("island", "island", () => this.#showIslands());
    card("tide", `rules.${HIGH_TIDE}`, () =>
      this.choose({ rules: this.rules === HIGH_TIDE ? catalogue.ruleSets[0] : HIGH_TIDE }),
    );
    card("trick", "tricks", onTricks);
    onLanguage(() => this.#update());
    record.watch(() => this.#update());
    if (linkedTo("islands")) this.#showIslands();
  }

  /** @param {{island?: string, rules?: string}} change */
  choose(change) {
    Object.assign(this, change);
    record.update(() => change);
  }

  #update() {
    write(find("#choose-island small"), islandName(this.island));
    const rising = this.rules === HIGH_TIDE;
    mark(find("#choose-tide"), "aria-pressed", rising);
    write(find("#choose-tide small"), say(rising ? "tide.on" : "tide.off"));
    mark(find("#choose-trick"), "data-offered", isNewcomer());
    const stars = { stars: starsEarned(), most: 3 * catalogue.tricks.length };
    write(find("#choose-trick small"), isNewcomer() ? say("tricks.offer") : say("tricks.stars", stars));
  }

  #showIslands() {
    chooseIsland(this.island, (island) => this.choose({ island }));
  }
}
