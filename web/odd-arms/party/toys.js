import bundle from "virtual:game/odd-arms";
import { notice } from "../../kit/ui/notice.js";
import { FileRefusal } from "../../toys/refusal.js";
import { anyToys, wornPowers } from "../../toys/shelf/worn.js";
import { catalogue, slotOf } from "../catalogue.js";

/** @import { Toy } from "../../toys/shelf/shelf.js" */

export const HERO = {
  use: /** @type {const} */ ("hero"),
  shape: bundle.models.slots[slotOf(catalogue.firstLoadout.hero)],
};

export const toySlot = (/** @type {string} */ id) => `toy:${id}`;

/** The toys on this device's shelf, each in a model slot of its own, so that any seat can play as any of them. */
export class PartyToys {
  /** @type {Map<string, Toy>} by id, the newest first */
  all = new Map();
  /** @type {Map<string, Promise<boolean>>} */
  #opened = new Map();
  /** @type {Map<string, import("../../toys/model/toy-model.js").ToyModel>} */
  #models = new Map();
  #modelSlots;

  /** @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    this.#modelSlots = modelSlots;
  }

  /** Reads the shelf again, since a toy may have been made, changed or removed. */
  async refresh() {
    const code = (await anyToys()) && (await import("../../toys/shelf/shelf.js").catch(offline));
    const shelf = code ? new code.Shelf() : undefined;
    await shelf?.readAll();
    this.all = new Map(shelf?.ids.map((id) => [id, /** @type {Toy} */ (shelf.get(id))]));
    this.#opened.clear();
  }

  /**
   * @param {string} id
   * @returns {Promise<boolean>} whether its slot has it now
   */
  open(id) {
    const opened = this.#opened.get(id) ?? this.#build(id);
    this.#opened.set(id, opened);
    return opened;
  }

  /**
   * Gives a toy's slot at once. Until the toy is there, or if it is gone, the slot has the hero.
   * @param {string} id
   * @param {string} hero
   */
  wear(id, hero) {
    const slot = toySlot(id);
    if (!this.#modelSlots.get(slot)) {
      this.#modelSlots.override(slot, this.#modelSlots.get(slotOf(hero)));
      this.refresh().then(() => this.open(id));
    }
    return slot;
  }

  /** @param {string} id */
  async #build(id) {
    const toy = this.all.get(id);
    const code = toy && (await import("../../toys/shelf/own-toys.js").catch(offline));
    if (!toy || !code) return false;
    try {
      const model = await code.modelFor(toy, HERO);
      this.#modelSlots.override(toySlot(id), model.placed(toy.rotation));
      wornPowers.set(toySlot(id), toy.power);
      this.#models.get(id)?.dispose();
      this.#models.set(id, model);
      return true;
    } catch (error) {
      if (!(error instanceof FileRefusal)) throw error;
      notice("party.toyFailed", { name: toy.name });
      return false;
    }
  }
}

const offline = () => notice("refused.offline");
