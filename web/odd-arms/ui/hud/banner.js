import { mayFlash } from "../../../kit/settings/settings.js";
import { find, write } from "../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../kit/words/language.js";

const FLOURISH = [
  { opacity: 0, scale: 1.5 },
  { opacity: 1, scale: 1, offset: 0.12 },
  { opacity: 1, offset: 0.8 },
  { opacity: 0 },
];

/** @import { Event, State } from "../../protocol.js" */
/** @typedef {(event: Event, state: State) => (() => string) | undefined} Calls the words for an event, if it has any */

/** @type {Calls} */
const WAVES_AND_FRENZIES = ({ kind }, { wave }) =>
  kind === "surge" || kind === "frenzy" ? () => say(kind === "surge" ? "wave" : kind, { wave }) : undefined;

/** Calls out what has just happened, across the screen. */
export class Banner {
  #words = () => "";
  /** @type {Animation | undefined} */
  #showing;
  #element;
  #calls;

  constructor(element = find("#banner"), calls = WAVES_AND_FRENZIES) {
    this.#element = element;
    this.#calls = calls;
    onLanguage(() => write(this.#element, this.#words()));
  }

  begin() {
    this.#showing?.finish();
  }

  /**
   * @param {Event} event
   * @param {State} state
   */
  onEvent(event, state) {
    const words = this.#calls(event, state);
    if (!words) return;
    this.#words = words;
    write(this.#element, this.#words());
    this.#showing = this.#element.animate(mayFlash() ? FLOURISH : { opacity: [1, 1] }, 1700);
  }
}
