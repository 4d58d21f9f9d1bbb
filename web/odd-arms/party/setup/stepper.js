import { onTap } from "../../../kit/input/tap.js";
import { el, write } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { onLanguage } from "../../../kit/words/language.js";

/** @typedef {{value: string, name: () => string}} Option */

const ARROWS = { previous: "M14.5 5.5L8 12l6.5 6.5", following: "M9.5 5.5L16 12l-6.5 6.5" };

/** One of a ring of options, between two arrows. */
export class Stepper {
  /** @type {Option[]} */
  #options = [];
  #value = "";
  #name = el("span", { "aria-live": "polite" });
  #arrows;

  /**
   * @param {string} words the key of what it chooses
   * @param {(value: string) => void} onChoice
   * @param {...Node} picture
   */
  constructor(words, onChoice, ...picture) {
    this.#arrows = Object.entries(ARROWS).map(([way, path], index) => {
      const arrow = el(
        "button",
        { type: "button", class: "arrow", "data-label": `party.${way}` },
        drawing(`<path d="${path}"/>`),
      );
      onTap(arrow, () => {
        const at = this.#options.findIndex(({ value }) => value === this.#value) + (index ? 1 : -1);
        onChoice(this.#options.at(at % this.#options.length)?.value ?? this.#value);
      });
      return arrow;
    });
    const [previous, following] = this.#arrows;
    const shown = el("p", {}, ...picture, this.#name);
    this.element = el(
      "div",
      { class: "stepper", role: "group", "data-label": words },
      previous,
      shown,
      following,
    );
    onLanguage(() => this.show(this.#options, this.#value));
  }

  /**
   * @param {Option[]} options
   * @param {string} value
   */
  show(options, value) {
    this.#options = options;
    this.#value = value;
    write(this.#name, options.find((option) => option.value === value)?.name() ?? "");
    for (const arrow of this.#arrows) arrow.disabled = options.length < 2;
  }
}
