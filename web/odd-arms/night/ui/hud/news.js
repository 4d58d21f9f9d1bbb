import { el, write, writeChildren } from "../../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../../kit/words/language.js";
import { picture } from "../../../ui/pictures.js";

/**
 * @typedef {object} Item
 * @property {"enemy" | "desk" | "boss" | "good"} tone
 * @property {string} shows a slot, or an id that has one
 * @property {string} id its words are `ID` and `ID.effect`
 * @property {() => {name: string, text: (string | Element)[]}} [words] in their place
 */

/** On the run's clock, so that a pause or a replay's speed holds it as long as it should. */
const SECONDS = 3;
/** A new enemy's introduction can wait, but a warning cannot. Nothing interrupts a boss's entrance. */
const URGENT = ["desk", "boss"];

/** One announcement at a time, under the clock: a picture, a name and what to do about it. */
export class News {
  #canvas = el("canvas", { width: 160, height: 160 });
  #name = el("b");
  #text = el("span");
  #card = el("p", { hidden: "" }, this.#canvas, this.#name, this.#text);
  element = el("div", { id: "news", "aria-live": "polite" }, this.#card);
  /** @type {Item[]} the first is on show */
  #items = [];
  /** @type {number | undefined} */
  #since;
  #portraits;

  /** @param {import("../../../../kit/models/portrait.js").Portraits} portraits */
  constructor(portraits) {
    this.#portraits = portraits;
    onLanguage(() => this.#write());
  }

  clear() {
    this.#items = [];
    this.#since = undefined;
    this.#card.hidden = true;
  }

  /** @param {Item} item */
  add(item) {
    if (!URGENT.includes(item.tone)) this.#items.push(item);
    else if (item.tone === "desk" && this.#items[0]?.tone === "boss") return;
    else {
      this.#items = [item, ...this.#items.filter(({ tone }) => !URGENT.includes(tone))];
      this.#since = undefined;
    }
  }

  /** @param {number} now */
  show(now) {
    if (this.#since !== undefined) {
      if (now - this.#since < SECONDS) return;
      this.#items.shift();
      this.#since = undefined;
      this.#card.hidden = true;
    } else if (this.#items.length > 0) {
      this.#since = now;
      this.#card.hidden = false;
      this.#card.dataset.tone = this.#items[0].tone;
      picture(this.#portraits, this.#items[0].shows, this.#canvas);
      this.#write();
    }
  }

  #write() {
    if (this.#items.length === 0) return;
    const { id, words } = this.#items[0];
    const { name, text } = words?.() ?? { name: say(id), text: [say(`${id}.effect`)] };
    write(this.#name, name);
    writeChildren(this.#text, ...text);
  }
}
