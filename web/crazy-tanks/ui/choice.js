import { button, el, mark } from "../../kit/ui/dom.js";

/**
 * A titled row of buttons, of which one is pressed.
 * @template {string | number} Option
 */
export class Choice {
  #options;

  /**
   * @param {string} name the key of its title
   * @param {readonly Option[]} options
   * @param {(option: Option) => void} choose
   * @param {(option: Option) => string} [words] gives their key
   */
  constructor(name, options, choose, words = (option) => `${name}.${option}`) {
    this.#options = options;
    this.buttons = options.map((option) =>
      button(
        { [`data-${name.split(".").at(-1)}`]: option },
        () => choose(option),
        el("span", { "data-say": words(option) }),
      ),
    );
    this.element = el(
      "div",
      { class: "choice", role: "group", "data-label": name },
      el("span", { "data-say": name }),
      el("div", {}, ...this.buttons),
    );
  }

  /** @param {unknown} chosen */
  show(chosen, disabled = false) {
    for (const [index, button] of this.buttons.entries()) {
      mark(button, "aria-pressed", this.#options[index] === chosen);
      button.disabled = disabled;
    }
  }
}
