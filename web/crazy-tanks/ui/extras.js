import { linkedTo } from "../../kit/base/address.js";
import { button, el, find, mark, write } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { ANY_ISLAND, catalogue, HIGH_TIDE } from "../catalogue.js";
import { isNewcomer, record, starsEarned } from "../record.js";
import { glyph } from "./glyphs.js";
import { islandPicture } from "./island-pictures.js";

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
    card("tide", `rules.${HIGH_TIDE}`, () => {
      this.rules = this.rules === HIGH_TIDE ? catalogue.ruleSets[0] : HIGH_TIDE;
      record.update(() => ({ rules: this.rules }));
    });
    card("trick", "tricks", onTricks);
    onLanguage(() => this.#update());
    record.watch(() => this.#update());
    if (linkedTo("islands")) this.#showIslands();
  }

  #update() {
    write(find("#choose-island small"), say(`island.${this.island}`));
    const rising = this.rules === HIGH_TIDE;
    mark(find("#choose-tide"), "aria-pressed", rising);
    write(find("#choose-tide small"), say(rising ? "tide.on" : "tide.off"));
    mark(find("#choose-trick"), "data-offered", isNewcomer());
    const stars = { stars: starsEarned(), most: 3 * catalogue.tricks.length };
    write(find("#choose-trick small"), isNewcomer() ? say("tricks.offer") : say("tricks.stars", stars));
  }

  /** The pictures are fetched only now. */
  #showIslands() {
    const buttons = [ANY_ISLAND, ...catalogue.islands].map((island) => {
      const pictures = island === ANY_ISLAND ? [] : [islandPicture(island)];
      const choose = () => {
        this.island = island;
        record.update(() => ({ island }));
      };
      return button(
        { type: "submit", "data-island": island, "aria-pressed": String(island === this.island) },
        choose,
        ...pictures,
        el("b", { "data-say": `island.${island}` }),
        el("small", { "data-say": `island.${island}.about` }),
      );
    });
    find("#islands form").replaceChildren(...buttons);
    find("#islands", HTMLDialogElement).showModal();
    find("#islands [aria-pressed=true]").focus();
  }
}
