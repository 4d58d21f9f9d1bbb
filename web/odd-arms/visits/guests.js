import { notice } from "../../kit/ui/notice.js";
import { say } from "../../kit/words/language.js";
import { FileRefusal, refusalIn } from "../../toys/refusal.js";
import { modelFor } from "../../toys/shelf/own-toys.js";
import { UNTURNED } from "../../toys/shelf/shelf.js";
import { guestToys } from "../../toys/shelf/worn.js";
import { unpackToy } from "../../toys/travel/toy-file.js";
import { messageFor } from "../../toys/ui/controls.js";
import { partsOf } from "../gift.js";
import { HERO } from "../party/toys.js";

/** @import { SentToy } from "../../toys/travel/toy-file.js" */

/** @typedef {{sent: SentToy | string, toy?: SentToy, model?: import("../../toys/model/toy-model.js").ToyModel}} Guest */

/**
 * Throws a `FileRefusal` for a toy that cannot be used here.
 * @param {Blob | string} sent
 */
export async function openToy(sent) {
  const toy = await unpackToy(sent);
  if (toy.power && !partsOf(toy.power.id)) throw new FileRefusal("toyNewer");
  return { ...toy, name: toy.name || say("visit.unnamed") };
}

/**
 * For a toy that cannot be built. The words for a model that does not open would speak of exports.
 * @param {unknown} error
 * @returns {never}
 */
export function asDamage(error) {
  throw refusalIn(error).reason === "offline" ? error : new FileRefusal("toyDamaged");
}

/** Other people's toys, which wear model slots for a while. Nothing of them is stored. */
export class Guests {
  /** @type {Map<string, Guest>} by slot */
  #guests = new Map();
  #modelSlots;

  /** @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    this.#modelSlots = modelSlots;
  }

  /** @param {string} slot */
  toyIn(slot) {
    return this.#guests.get(slot)?.toy;
  }

  /**
   * Makes these the only guests.
   * @param {Map<string, string>} texts by slot. An empty one is no guest
   */
  async dress(texts) {
    for (const slot of [...this.#guests.keys()]) if (!texts.get(slot)) this.#takeOff(slot);
    await Promise.all([...texts].map(([slot, text]) => text && this.wear(slot, text)));
  }

  /**
   * One that cannot be used is left out, with a notice, and is not tried again.
   * @param {string} slot
   * @param {SentToy | string} sent
   */
  async wear(slot, sent) {
    if (this.#guests.get(slot)?.sent === sent) return;
    this.#takeOff(slot);
    /** @type {Guest} */
    const guest = { sent };
    this.#guests.set(slot, guest);
    try {
      const toy = typeof sent === "string" ? await openToy(sent) : sent;
      const model = await modelFor(toy, HERO).catch(asDamage);
      if (this.#guests.get(slot) !== guest) return model.dispose();
      Object.assign(guest, { toy, model });
      guestToys.set(slot, toy);
      this.#modelSlots.lend(slot, model.placed(UNTURNED));
    } catch (error) {
      if (!(error instanceof FileRefusal)) throw error;
      notice("visit.notWorn", { reason: messageFor(error) });
    }
  }

  clear() {
    this.dress(new Map());
  }

  /** @param {string} slot */
  #takeOff(slot) {
    const model = this.#guests.get(slot)?.model;
    this.#guests.delete(slot);
    if (!model) return;
    guestToys.delete(slot);
    this.#modelSlots.lend(slot, undefined);
    model.dispose();
  }
}
