import { DownloadError } from "../download.js";
import { notice } from "../ui/notice.js";
import { Model } from "./model.js";

/**
 * Knows which model fills each slot just now.
 * It fires `change` when any does, and `choice` when a switch of sets begins or ends.
 */
export class Wardrobe extends EventTarget {
  /** @type {SetName} */
  set = "detailed";
  /** @type {SetName} differs from `set` while the other one loads */
  wanted = "detailed";

  #models;
  /** @type {Map<string, Promise<Model>>} by address, so that each file is fetched once */
  #files = new Map();
  /** @type {Map<string, Model>} */
  #worn = new Map();
  /** @type {Map<string, Model>} */
  #own = new Map();

  /** @param {GameBundle} bundle */
  constructor({ models }) {
    super();
    this.#models = models;
  }

  /**
   * Undefined until the slot has loaded.
   * @param {string} slot
   */
  get(slot) {
    return this.#own.get(slot) ?? this.#worn.get(slot);
  }

  /**
   * Fills slots from the current set. A file that fails leaves a stand-in and a notice.
   * @param {string[]} slots
   * @param {(fraction: number) => void} [onProgress]
   */
  async load(slots, onProgress) {
    const { set } = this;
    let loaded = 0;
    const wear = async (/** @type {string} */ slot) => {
      const model =
        this.#worn.get(slot) ?? (await this.#file(set, slot).catch((error) => this.#standIn(slot, error)));
      if (!this.#worn.has(slot)) {
        this.#worn.set(slot, model);
        this.#fire("change");
      }
      onProgress?.(++loaded / slots.length);
    };
    await Promise.all(slots.map(wear));
  }

  /**
   * Loads the whole of a set, then swaps every slot at once. The last choice wins.
   * @param {SetName} set
   */
  async switchTo(set) {
    this.wanted = set;
    this.#fire("choice");
    if (set === this.set) return;
    try {
      const slots = Object.keys(this.#models.slots);
      const models = await Promise.all(slots.map((slot) => this.#file(set, slot)));
      if (this.wanted !== set) return;
      this.set = set;
      this.#worn = new Map(slots.map((slot, index) => [slot, models[index]]));
      this.#fire("change");
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      if (this.wanted === set) notice("setFailed", { file: error.file });
      this.wanted = this.set;
    }
    this.#fire("choice");
  }

  /**
   * Puts the player's own model in a slot, whatever the set.
   * @param {string} slot
   * @param {Model | undefined} model undefined restores the original
   */
  override(slot, model) {
    if (model) this.#own.set(slot, model);
    else this.#own.delete(slot);
    this.#fire("change");
  }

  /**
   * @param {SetName} set
   * @param {string} slot
   */
  #file(set, slot) {
    const url = this.#models.sets[set].urls[slot];
    const file = this.#files.get(url) ?? Model.load(this.#models.slots[slot], url);
    this.#files.set(url, file);
    file.catch(() => this.#files.delete(url));
    return file;
  }

  /**
   * @param {string} slot
   * @param {DownloadError} error
   */
  #standIn(slot, { file }) {
    notice("modelFailed", { file });
    return Model.standIn(this.#models.slots[slot]);
  }

  /** @param {"change" | "choice"} type */
  #fire(type) {
    this.dispatchEvent(new Event(type));
  }
}
