import "./naming-form.css";
import { el, textButton, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { iconButton } from "../pad/icons.js";
import { fillWearers, isHero, nameInput, quoted } from "./controls.js";

/** @import { Original } from "../shelf/drawing-session.js" */

/** @typedef {{name: string, slot: string, replacing?: Original}} Choice */

/** Where a finished drawing gets its name and its wearer. */
export class NamingForm {
  element = el("form", { class: "naming" });
  #name = nameInput();
  #wearer = el("select");
  #replace = el("input", { type: "checkbox" });
  #replaceWords = el("span");
  #replaceRow = el("label", { class: "replace" }, this.#replace, this.#replaceWords);
  #submit = el("button", { class: "primary", "data-say": "draw.wear" });
  #power = textButton("power.invent", () => this.#finish(true), { class: "power" });
  #shelve;
  /** @type {Original | undefined} */
  #original;

  /**
   * @param {() => void} back
   * @param {(choice: Choice, invent: boolean) => Promise<void>} shelve and then, if asked, goes on to its power
   */
  constructor(back, shelve) {
    this.#shelve = shelve;
    this.element.append(
      el("h2", { "data-say": "draw.alive" }),
      el(
        "div",
        {},
        el("label", {}, el("span", { "data-say": "toy.name" }), this.#name),
        iconButton("dice", "draw.anotherName", () => this.#suggestName()),
      ),
      el("label", {}, el("span", { "data-say": "import.target" }), this.#wearer),
      this.#replaceRow,
      this.#power,
      el("div", {}, textButton("back", back), this.#submit),
    );
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#finish(false);
    });
    this.#wearer.addEventListener("change", () => this.#offerPower());
  }

  /**
   * @param {ReturnType<import("./controls.js").Host["wearers"]>} wearers
   * @param {string} [slot]
   */
  reset(wearers, slot) {
    fillWearers(this.#wearer, wearers, slot);
    this.#name.value = "";
    this.#original = undefined;
  }

  /** @param {Original | undefined} original */
  show(original) {
    if (original?.id !== this.#original?.id) {
      this.#replace.checked = original?.chosen ?? false;
      this.#name.value = original?.chosen ? original.name : "";
    }
    this.#original = original;
    this.#replaceRow.hidden = !original;
    write(this.#replaceWords, say("draw.replaceToy", { name: quoted(original?.name ?? "") }));
    if (!this.#name.value) this.#suggestName();
    this.#offerPower();
    this.#submit.focus();
  }

  #offerPower() {
    this.#power.disabled = !isHero(this.#wearer.value);
  }

  /** @param {boolean} invent */
  async #finish(invent) {
    if (this.#submit.disabled) return;
    this.#submit.disabled = true;
    if (!this.#name.value.trim()) this.#suggestName();
    const replacing = this.#replace.checked ? this.#original : undefined;
    await this.#shelve({ name: this.#name.value, slot: this.#wearer.value, replacing }, invent);
    this.#submit.disabled = false;
  }

  #suggestName() {
    const pick = (/** @type {string} */ list) => {
      const options = say(list).split(",");
      return options[Math.floor(Math.random() * options.length)];
    };
    this.#name.value = say("draw.fullName", { title: pick("draw.titles"), name: pick("draw.names") });
  }
}
