// The player's toys and who wears them: in memory for this visit, and in IndexedDB for the next.

import * as v from "valibot";
import { newId } from "../../kit/base/id.js";
import { Database } from "../../kit/storage/database.js";
import { DRAWING, sameSource } from "../pad/drawing.js";
import { BYTES, earlierModels, outfits, POWER, ROTATION } from "./worn.js";

export const LONGEST_NAME = 40;
export const UNTURNED = [0, 0, 0, 1];

const clip = v.optional(v.pipe(v.number(), v.integer()));
const TOY = v.object({
  name: v.string(),
  made: v.number(),
  /** A GLB as it came, or a drawing. */
  source: v.union([BYTES, DRAWING]),
  rotation: ROTATION,
  clips: v.optional(v.object({ idle: clip, run: clip })),
  power: v.optional(POWER),
  /** A PNG. */
  thumbnail: v.optional(BYTES),
});

/** @typedef {v.InferOutput<typeof TOY>} Toy */

const stored = new Database("toys", { version: 1, schema: TOY });

/** Fires `change`. Each toy and each slot is a record of its own, so two tabs never erase each other's. */
export class Shelf extends EventTarget {
  /** @type {Map<string, Toy>} by id */
  #toys = new Map();
  /** @type {Map<string, string>} a toy's id, by slot */
  #outfits = new Map();

  /** @type {Set<string>} the ids of toys whose last change could not be stored */
  #unstored = new Set();

  /** Reads who wears what, and those toys alone. */
  async load() {
    for (const [slot, { toy }] of await outfits.entries()) {
      const record = await stored.get(toy);
      if (!record) continue;
      this.#toys.set(toy, record);
      this.#outfits.set(slot, toy);
    }
    await this.#adoptEarlierModels();
  }

  /** Adds those that are not worn, and any that another tab has made. */
  async readAll() {
    const unread = (await stored.keys()).filter((id) => !this.#toys.has(id));
    for (const id of unread) {
      const record = await stored.get(id);
      if (record) this.#toys.set(id, record);
    }
    this.#changed();
  }

  /** The newest first. */
  get ids() {
    return [...this.#toys].sort(([, a], [, b]) => b.made - a.made).map(([id]) => id);
  }

  /** @param {string} [id] */
  get(id = "") {
    return this.#toys.get(id);
  }

  /**
   * A toy as it is stored now, which another tab may have changed.
   * @param {string} [id]
   */
  async latest(id) {
    const toy = this.get(id);
    return id && toy && !this.#unstored.has(id) ? ((await stored.get(id)) ?? toy) : toy;
  }

  /** @param {string} slot */
  idIn(slot) {
    return this.#outfits.get(slot);
  }

  get slots() {
    return [...this.#outfits.keys()];
  }

  /**
   * @param {Omit<Toy, "made">} toy
   * @returns {{id: string, kept: Promise<boolean>}}
   */
  add(toy) {
    const id = newId();
    const record = { ...toy, name: shortened(toy.name), made: Date.now() };
    this.#toys.set(id, record);
    this.#changed();
    return { id, kept: stored.put(id, record) };
  }

  /**
   * @param {string} id
   * @param {Partial<Toy>} fields
   */
  async change(id, fields) {
    const toy = this.#toys.get(id);
    if (!toy) return false;
    this.#toys.set(id, { ...toy, ...fields });
    this.#changed();
    // One that another tab has removed comes back, since the player has just worked on it.
    const kept = await stored.update(id, (old) => ({ ...(old ?? toy), ...fields }));
    if (!kept) this.#unstored.add(id);
    return kept;
  }

  /**
   * Only for a toy that is still there and still looks so, since the player has not asked for it.
   * @param {string} id
   * @param {Toy} toy as it was photographed
   * @param {ArrayBuffer} thumbnail
   */
  async setThumbnail(id, toy, thumbnail) {
    if (this.#toys.get(id) !== toy) return;
    this.#toys.set(id, { ...toy, thumbnail });
    this.#changed();
    await stored.update(id, (old) =>
      old && sameSource(old.source, toy.source) ? { ...old, thumbnail } : old,
    );
  }

  /**
   * Also takes it off whoever wears it, but not what another tab has put there since.
   * @param {string} id
   */
  async remove(id) {
    const slots = this.slots.filter((slot) => this.idIn(slot) === id);
    this.#toys.delete(id);
    for (const slot of slots) this.#outfits.delete(slot);
    this.#changed();
    await Promise.all([
      stored.delete(id),
      ...slots.map((slot) => outfits.update(slot, (old) => (old?.toy === id ? undefined : old))),
    ]);
  }

  /**
   * @param {string} slot
   * @param {string | undefined} id
   */
  setWorn(slot, id) {
    if (id) this.#outfits.set(slot, id);
    else this.#outfits.delete(slot);
    this.#changed();
    return id ? outfits.put(slot, { toy: id }) : outfits.delete(slot);
  }

  /** An earlier record goes only once the shelf has it, and the same id stops two tabs from making two toys. */
  async #adoptEarlierModels() {
    for (const [slot, { name, imported, bytes, rotation }] of await earlierModels.entries()) {
      const id = `${imported}-${slot}`;
      const toy = { name, made: imported, source: bytes, rotation };
      this.#toys.set(id, toy);
      this.#outfits.set(slot, id);
      if ((await stored.put(id, toy)) && (await outfits.put(slot, { toy: id })))
        await earlierModels.delete(slot);
    }
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {string} name */
export const shortened = (name) => [...name.trim()].slice(0, LONGEST_NAME).join("");
