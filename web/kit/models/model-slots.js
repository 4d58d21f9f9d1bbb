import { DownloadError } from "../base/download.js";
import { settings } from "../settings/settings.js";
import { notice } from "../ui/notice.js";
import { Model } from "./model.js";

/** @param {string} slot */
const originalOf = (slot) => (slot.includes("@") ? slot.slice(0, slot.indexOf("@")) : slot);

/**
 * Knows which model fills each slot just now.
 * It fires `change` when any does, and `choice` when a switch of sets begins or ends.
 */
export class ModelSlots extends EventTarget {
  /** @type {SetName} */
  set;
  /** @type {SetName} differs from `set` while the other one loads */
  wanted;

  #game;
  #models;
  #animate;
  /** @type {Record<string, SlotShape>} */
  #shapes;
  /** What a switch of sets must fetch: the common slots, and any others that have been loaded. */
  #inUse;
  /** @type {Map<string, Promise<Model>>} by address, so that each file is fetched once */
  #files = new Map();
  /** @type {Map<string, Model>} */
  #filled = new Map();
  /** @type {Map<string, Model>} */
  #own = new Map();
  /** @type {Map<string, Model>} */
  #lent = new Map();

  /**
   * @param {GameBundle} bundle
   * @param {import("./model.js").Animator} [animate]
   */
  constructor({ name, models }, animate) {
    super();
    this.#animate = animate;
    this.#game = name;
    this.set = this.wanted = settings.data.sets[name] ?? "detailed";
    this.#models = models;
    this.#shapes = Object.assign({}, models.slots, ...Object.values(models.modes));
    this.#inUse = new Set(Object.keys(models.slots));
  }

  /**
   * The slots that only this mode uses. None is fetched until it is passed to `load`.
   * @param {string} mode
   */
  slotsOf(mode) {
    return Object.keys(this.#models.modes[mode] ?? {});
  }

  /**
   * Undefined until the slot has loaded. `SLOT@ANYTHING` is a slot of its own that has the same original.
   * @param {string} slot
   */
  get(slot) {
    return this.#lent.get(slot) ?? this.#own.get(slot) ?? this.#filled.get(originalOf(slot));
  }

  /**
   * Fills slots from the current set. A file that fails leaves a stand-in and a notice.
   * @param {string[]} asked
   * @param {(fraction: number) => void} [onProgress]
   */
  async load(asked, onProgress) {
    const slots = asked.map(originalOf);
    const { set } = this;
    for (const slot of slots) this.#inUse.add(slot);
    let loaded = 0;
    const fill = async (/** @type {string} */ slot) => {
      const model =
        this.#filled.get(slot) ?? (await this.#file(set, slot).catch((error) => this.#standIn(slot, error)));
      if (!this.#filled.has(slot)) {
        this.#filled.set(slot, model);
        this.#fire("change");
      }
      onProgress?.(++loaded / slots.length);
    };
    await Promise.all(slots.map(fill));
  }

  /**
   * Loads a mode's own slots. If the connection loses several files, or the only one, the mode is not to be had:
   * it then rejects, and leaves no stand-ins.
   * @param {string[]} slots
   * @param {(fraction: number) => void} [onProgress]
   */
  async require(slots, onProgress) {
    /** @type {DownloadError[]} */
    const lost = [];
    let settled = 0;
    const fetchOne = async (/** @type {string} */ slot) => {
      await this.#file(this.set, slot).catch((error) => error.name === "ConnectionError" && lost.push(error));
      onProgress?.(++settled / slots.length);
    };
    await Promise.all(slots.map(fetchOne));
    if (lost.length > (slots.length > 1 ? 1 : 0)) throw lost[0];
    await this.load(slots);
  }

  /**
   * Loads a set's model for each slot in use, then swaps every slot at once. The last choice wins.
   * @param {SetName} set
   */
  async switchTo(set) {
    this.wanted = set;
    this.#fire("choice");
    if (set === this.set) return;
    try {
      const filled = new Map();
      // A mode may be chosen meanwhile.
      while (filled.size < this.#inUse.size) {
        await Promise.all(
          [...this.#inUse].map(async (slot) => filled.set(slot, await this.#file(set, slot))),
        );
      }
      if (this.wanted !== set) return;
      this.set = set;
      this.#filled = filled;
      settings.update(({ sets }) => ({ sets: { ...sets, [this.#game]: set } }));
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
   * Puts a guest's model in a slot for a while, over the player's own.
   * @param {string} slot
   * @param {Model | undefined} model
   */
  lend(slot, model) {
    if (model) this.#lent.set(slot, model);
    else this.#lent.delete(slot);
    this.#fire("change");
  }

  /**
   * @param {SetName} set
   * @param {string} slot
   */
  #file(set, slot) {
    const url = this.#models.sets[set].urls[slot];
    const file = this.#files.get(url) ?? Model.load(this.#shapes[slot], url, this.#animate);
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
    return Model.standIn(this.#shapes[slot]);
  }

  /** @param {"change" | "choice"} type */
  #fire(type) {
    this.dispatchEvent(new Event(type));
  }
}
