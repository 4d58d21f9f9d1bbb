import { onLanguage, say } from "../words/language.js";
import { fill, write } from "./dom.js";

/** A bar that shows how far play is from ready, and goes once it is. */
export class Progress {
  /** @type {Record<string, number>} */
  #done = {};
  #bar;
  #shares;

  /**
   * @param {HTMLElement} bar
   * @param {Record<string, number>} shares roughly each part's share of the download
   */
  constructor(bar, shares) {
    this.#bar = bar;
    this.#shares = shares;
    onLanguage(() => this.#write());
    this.#write();
  }

  /**
   * @param {string} part
   * @param {number} fraction
   */
  show(part, fraction) {
    this.#done[part] = fraction * this.#shares[part];
    this.#write();
  }

  #write() {
    const fraction = Object.values(this.#done).reduce((sum, share) => sum + share, 0);
    const percent = Math.floor(fraction * 100);
    write(this.#bar, say("loading", { percent }));
    fill(this.#bar, fraction);
    this.#bar.setAttribute("aria-valuenow", String(percent));
    this.#bar.hidden = percent === 100;
  }
}
