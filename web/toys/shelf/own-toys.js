import { Quaternion } from "three";
import { notice } from "../../kit/ui/notice.js";
import { budgetFor } from "../budgets.js";
import { mouldDrawing } from "../drawing-jobs.js";
import { convert } from "../glb/convert.js";
import { readGlb } from "../glb/read/sniff.js";
import { ToyModel } from "../model/toy-model.js";
import { FileRefusal } from "../refusal.js";
import { Shelf, shortened, UNTURNED } from "./shelf.js";
import { wornNames, wornPowers } from "./worn.js";

/** @import { Budget } from "../figure.js" */
/** @import { Toy } from "./shelf.js" */
/** @import { Role } from "../model/toy-model.js" */

/** @typedef {{id: string, model: ToyModel, source: Toy["source"]}} Worn */

/**
 * A drawn toy and an imported one are alike from here on.
 * @param {Pick<Toy, "source" | "clips">} toy
 * @param {Budget} budget
 */
export function figureFor({ source, clips }, budget, signal = new AbortController().signal) {
  return source instanceof ArrayBuffer
    ? convert(source, { ...budget, clips }, signal)
    : mouldDrawing(source, budget);
}

/**
 * @param {Pick<Toy, "source" | "clips">} toy
 * @param {Role} role
 * @param {AbortSignal} [signal]
 */
export async function modelFor(toy, role, signal) {
  const figure = await figureFor(toy, budgetFor(role), signal);
  signal?.throwIfAborted();
  return new ToyModel(figure, role);
}

/**
 * A rigged hero of a game's own set, which is played as a player's is.
 * @type {import("../../kit/models/model.js").Animator}
 */
export const animatedHero = async (source, shape) =>
  (await modelFor({ source }, { shape, use: "hero" })).placed(UNTURNED);

/** Puts the shelf's toys on a game's heroes, weapons and enemies. It fires `change` when one goes on or comes off. */
export class OwnToys extends EventTarget {
  shelf = new Shelf();
  #modelSlots;
  #roleOf;
  /** @type {Map<string, Worn>} by slot */
  #worn = new Map();
  /** @type {Set<{slot: string, abort: AbortController}>} under way, the oldest first */
  #jobs = new Set();
  /** Settles once the shelf knows who wears what. */
  loaded = this.shelf.load();

  /**
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {(slot: string) => Role | undefined} roleOf
   */
  constructor(modelSlots, roleOf) {
    super();
    this.#modelSlots = modelSlots;
    this.#roleOf = roleOf;
  }

  /**
   * A toy's figure, if a slot shows it just now.
   * @param {string | undefined} slot
   * @param {Toy | undefined} toy
   */
  figureIn(slot = "", toy) {
    const worn = this.#worn.get(slot);
    return worn?.source === toy?.source ? worn?.model.figure : undefined;
  }

  /**
   * Dresses the slots as earlier visits left them, one at a time.
   * @param {string[]} first the slots to begin with
   */
  async load(first) {
    await this.loaded;
    for (const slot of new Set([...first, ...this.shelf.slots])) {
      const id = this.shelf.idIn(slot);
      if (!id || this.#worn.has(slot) || !this.#roleOf(slot)) continue;
      await this.#rebuild(slot, id).catch((error) => {
        if (!(error instanceof FileRefusal)) throw error;
        notice("import.notRecalled", { file: this.shelf.get(id)?.name ?? "" });
      });
    }
  }

  /**
   * Throws a `FileRefusal`, and changes nothing, if the file cannot be used.
   * @param {string} slot
   * @param {File} file
   */
  import(slot, file) {
    const name = file.name.replace(/(.)\.glb$/i, "$1");
    return this.make(slot, async () => ({ name, source: await readGlb(file), rotation: UNTURNED }));
  }

  /**
   * Shelves a new toy and wears it, once it has opened.
   * @param {string} slot
   * @param {() => Promise<Omit<Toy, "made">>} describe
   * @returns {Promise<boolean | undefined>} whether it was stored
   */
  make(slot, describe) {
    return this.#job(slot, async (signal, overtake) => {
      const toy = await describe();
      const opened = await this.#open(slot, toy, signal);
      overtake();
      const { id, kept } = this.shelf.add(toy);
      this.#show(slot, { id, ...opened });
      return (await Promise.all([kept, this.shelf.setWorn(slot, id)]))[0];
    });
  }

  /**
   * @param {string} slot
   * @param {string | undefined} id undefined restores the original
   */
  wear(slot, id) {
    return this.#job(slot, async (signal, overtake) => {
      const toy = this.shelf.get(id);
      const worn = id && toy ? { id, ...(await this.#open(slot, toy, signal)) } : undefined;
      overtake();
      // It may have been removed while it opened.
      if (worn && !this.shelf.get(id)) return worn.model.dispose();
      this.#show(slot, worn);
      await this.shelf.setWorn(slot, worn?.id);
    });
  }

  /**
   * Changes a toy, wherever it is worn.
   * @param {string} id
   * @param {Partial<Toy>} fields
   * @returns {Promise<boolean>} whether it was stored
   */
  async change(id, fields) {
    const kept = this.shelf.change(id, fields);
    for (const slot of this.#slotsWith(id)) {
      if (fields.source || fields.clips) await this.#rebuild(slot, id);
      else this.#show(slot, this.#worn.get(slot));
    }
    return kept;
  }

  /**
   * @param {string} id
   * @param {import("three").Vector3} axis
   */
  turn(id, axis) {
    const quarter = new Quaternion().setFromAxisAngle(axis, Math.PI / 2);
    const before = new Quaternion().fromArray(this.shelf.get(id)?.rotation ?? UNTURNED);
    return this.change(id, {
      rotation: quarter.multiply(before).normalize().toArray(),
      thumbnail: undefined,
    });
  }

  /** @param {string} id */
  async remove(id) {
    const slots = this.#slotsWith(id);
    const removed = this.shelf.remove(id);
    for (const slot of slots) this.#show(slot, undefined);
    await removed;
  }

  /**
   * Shows a worn toy as it is now, unless the slot has been given another meanwhile.
   * @param {string} slot
   * @param {string} id
   */
  #rebuild(slot, id) {
    return this.#job(slot, async (signal) => {
      const toy = this.shelf.get(id);
      const opened = toy && (await this.#open(slot, toy, signal));
      const now = this.shelf.idIn(slot) === id ? this.shelf.get(id) : undefined;
      if (opened && now?.source === toy.source && now.clips === toy.clips)
        this.#show(slot, { id, ...opened });
      else opened?.model.dispose();
    });
  }

  /** @param {string} id */
  #slotsWith(id) {
    return this.shelf.slots.filter((slot) => this.shelf.idIn(slot) === id && this.#roleOf(slot));
  }

  /**
   * @template Result
   * @param {string} slot
   * @param {(signal: AbortSignal, overtake: () => void) => Promise<Result>} work
   *   `overtake` cancels the slot's earlier jobs, so that a slow one never replaces a later one
   */
  async #job(slot, work) {
    const job = { slot, abort: new AbortController() };
    const earlier = [...this.#jobs].filter((other) => other.slot === slot);
    this.#jobs.add(job);
    try {
      await this.loaded;
      return await work(job.abort.signal, () => {
        for (const { abort } of earlier) abort.abort();
      });
    } catch (error) {
      if (!job.abort.signal.aborted) throw error;
    } finally {
      this.#jobs.delete(job);
    }
  }

  /**
   * @param {string} slot
   * @param {Pick<Toy, "source" | "clips">} toy
   * @param {AbortSignal} signal
   */
  async #open(slot, toy, signal) {
    const role = /** @type {Role} */ (this.#roleOf(slot));
    return { model: await modelFor(toy, role, signal), source: toy.source };
  }

  /**
   * @param {string} slot
   * @param {Worn | undefined} worn
   */
  #show(slot, worn) {
    const old = this.#worn.get(slot);
    const toy = this.shelf.get(worn?.id);
    if (worn && toy) {
      this.#worn.set(slot, worn);
      wornNames.set(slot, shortened(toy.name));
    } else {
      this.#worn.delete(slot);
      wornNames.delete(slot);
    }
    wornPowers.set(slot, toy?.power);
    this.#modelSlots.override(slot, toy && worn?.model.placed(toy.rotation));
    if (old?.model !== worn?.model) old?.model.dispose();
    this.dispatchEvent(new Event("change"));
  }
}
