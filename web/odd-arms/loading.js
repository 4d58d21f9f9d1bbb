import bundle from "virtual:game/odd-arms";
import { onLanguage, say } from "../kit/language.js";
import { fill, find, write } from "../kit/ui/dom.js";
import { optionsFor, slotOf } from "./catalogue.js";

/** @import { Loadout } from "./catalogue.js" */

/** Roughly each one's share of the download. */
const SHARES = { rules: 0.8, models: 0.2 };

const slotsOf = (/** @type {string} */ kind) =>
  Object.keys(bundle.models.slots).filter((slot) => slot.startsWith(kind));

/** Fetches the models in the order in which the player meets them, and shows how far play is from ready. */
export class Loading {
  #done = { rules: 0, models: 0 };
  #bar = find("#loading");
  #wardrobe;

  /**
   * @param {import("../kit/models/wardrobe.js").Wardrobe} wardrobe
   * @param {Loadout} loadout
   */
  constructor(wardrobe, loadout) {
    this.#wardrobe = wardrobe;
    onLanguage(() => this.#write());
    this.#write();
    this.#loadAll(loadout);
  }

  /**
   * All that a battle shows at its start. The orbit weapons have until the first upgrade.
   * @param {Loadout} loadout
   */
  forBattle(loadout) {
    const slots = [...Object.values(loadout).map(slotOf), ...slotsOf("enemy"), ...slotsOf("prop")];
    return this.#wardrobe.load(slots, (fraction) => this.show("models", fraction));
  }

  /**
   * @param {keyof typeof SHARES} part
   * @param {number} fraction
   */
  show(part, fraction) {
    this.#done[part] = fraction;
    this.#write();
  }

  /** @param {Loadout} loadout */
  async #loadAll(loadout) {
    await this.#wardrobe.load([slotOf(loadout.hero)]);
    await Promise.all([this.forBattle(loadout), this.#wardrobe.load(optionsFor("hero").map(slotOf))]);
    await this.#wardrobe.load(slotsOf("weapon"));
  }

  #write() {
    const fraction = this.#done.rules * SHARES.rules + this.#done.models * SHARES.models;
    const percent = Math.floor(fraction * 100);
    write(this.#bar, say("loading", { percent }));
    fill(this.#bar, fraction);
    this.#bar.setAttribute("aria-valuenow", String(percent));
    this.#bar.hidden = percent === 100;
  }
}
