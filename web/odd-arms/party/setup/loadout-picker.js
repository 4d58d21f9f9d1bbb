import { el, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { optionsFor } from "../../catalogue.js";
import { picture } from "../../ui/pictures.js";
import { Stepper } from "./stepper.js";
import "../words/index.js";
import "../styles/picker.css";

/** @import { Loadout } from "../../protocol.js" */

export const CHOICES = /** @type {const} */ (["hero", "returning", "shooter"]);

/** One player's hero and two weapons, each between two arrows. */
export class LoadoutPicker {
  #style = el("p", { class: "style" });
  #figure = "";
  #loadout;
  #portraits;
  #rows;

  /**
   * @param {import("../../../kit/models/portrait.js").Portraits} portraits
   * @param {Loadout} loadout
   * @param {(loadout: Loadout) => void} onChange
   */
  constructor(portraits, loadout, onChange) {
    this.#portraits = portraits;
    this.#loadout = loadout;
    this.#rows = CHOICES.map((choice) => {
      const side = choice === "hero" ? 256 : 96;
      const canvas = el("canvas", { width: side, height: side });
      const choose = (/** @type {string} */ id) => {
        this.loadout = { ...this.#loadout, [choice]: id };
        onChange(this.#loadout);
      };
      const stepper = new Stepper(`choose.${choice}`, choose, canvas);
      stepper.element.dataset.choice = choice;
      return { choice, canvas, stepper };
    });
    const [hero, ...weapons] = this.#rows.map(({ stepper }) => stepper.element);
    this.element = el("div", { class: "loadout-picker" }, hero, this.#style, ...weapons);
    this.#show();
  }

  get loadout() {
    return this.#loadout;
  }

  set loadout(loadout) {
    this.#loadout = loadout;
    this.#show();
  }

  /** @param {string} slot to picture in place of the hero, or empty */
  set figure(slot) {
    this.#figure = slot;
    this.#show();
  }

  #show() {
    for (const { choice, canvas, stepper } of this.#rows) {
      const id = this.#loadout[choice];
      stepper.show(
        optionsFor(choice).map((value) => ({ value, name: () => say(value) })),
        id,
      );
      picture(this.#portraits, (choice === "hero" && this.#figure) || id, canvas);
    }
    this.#style.dataset.say = `${this.#loadout.hero}.style`;
    write(this.#style, say(this.#style.dataset.say));
  }
}
