import { mayFlash } from "../../../kit/settings/settings.js";
import { find, write } from "../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../kit/words/language.js";

const FLOURISH = [
  { opacity: 0, scale: 1.5 },
  { opacity: 1, scale: 1, offset: 0.12 },
  { opacity: 1, offset: 0.8 },
  { opacity: 0 },
];

/** Calls out a new wave or a frenzy. */
export class Banner {
  #element = find("#banner");
  #words = () => "";
  /** @type {Animation | undefined} */
  #showing;

  constructor() {
    onLanguage(() => write(this.#element, this.#words()));
  }

  begin() {
    this.#showing?.finish();
  }

  /**
   * @param {import("../../protocol.js").Event} event
   * @param {import("../../protocol.js").State} state
   */
  onEvent({ kind }, { wave }) {
    if (kind !== "surge" && kind !== "frenzy") return;
    this.#words = () => say(kind === "surge" ? "wave" : kind, { wave });
    write(this.#element, this.#words());
    this.#showing = this.#element.animate(mayFlash() ? FLOURISH : { opacity: [1, 1] }, 1700);
  }
}
