import * as v from "valibot";
import { PREFIX } from "./keys.js";
import { LocalRecord } from "./local-record.js";

/**
 * A game's small data, which all its tabs share. Play goes on from memory when storage is blocked or full.
 * @template {v.ObjectSchema<v.ObjectEntries, undefined>} Schema
 */
export class Store {
  /** @type {Map<string, Store<any>>} those that this page has opened, by key */
  static opened = new Map();

  #record;
  /** @type {v.InferOutput<Schema>} */
  #data;
  /** @type {v.InferOutput<Schema> | undefined} what storage held when it was last looked at */
  #stored;
  /** @type {((data: v.InferOutput<Schema>) => Partial<v.InferOutput<Schema>>)[]} those that storage refused */
  #unsavedChanges = [];
  /** @type {((data: v.InferOutput<Schema>) => void)[]} */
  #watchers = [];

  /**
   * @param {string} name one that begins with `private:` stays out of backups
   * @param {import("./format.js").Format<Schema> & {fresh: v.InferInput<Schema>}} format
   *   `fresh` is a new player's data
   */
  constructor(name, format) {
    const key = PREFIX + name;
    this.format = format;
    this.#record = new LocalRecord(key, format);
    this.#data = v.parse(format.schema, format.fresh);
    Store.opened.set(key, this);
    this.#record.reclaim();
    this.#refresh();
    addEventListener("storage", (event) => {
      if (event.key !== key) return;
      this.#refresh();
      this.#announce();
    });
  }

  get data() {
    return this.#data;
  }

  /** Whether `data` is ahead of storage. */
  get unsaved() {
    return this.#unsavedChanges.length > 0;
  }

  /**
   * Changes the latest stored data, so that another tab's progress is built on, not erased.
   * Throws, and changes nothing, if the result would not read back.
   * @param {(data: v.InferOutput<Schema>) => Partial<v.InferOutput<Schema>>} change
   *   is called again if storage refuses the result and another tab writes meanwhile
   */
  update(change) {
    this.#refresh();
    this.#apply(change);
    if (this.#record.write(this.#data)) [this.#stored, this.#unsavedChanges] = [this.#data, []];
    else this.#unsavedChanges.push(change);
    this.#announce();
  }

  /** @param {(data: v.InferOutput<Schema>) => void} watcher called now, and after each change in any tab */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.#data);
  }

  /** @param {(data: v.InferOutput<Schema>) => Partial<v.InferOutput<Schema>>} change */
  #apply(change) {
    const changed = JSON.stringify({ ...this.#data, ...change(this.#data) });
    this.#data = v.parse(this.format.schema, JSON.parse(changed));
  }

  #announce() {
    for (const watcher of this.#watchers) watcher(this.#data);
  }

  #refresh() {
    const stored = this.#record.read()?.data;
    if (!stored || stored === this.#stored) return;
    this.#data = this.#stored = stored;
    for (const change of this.#unsavedChanges) this.#apply(change);
  }
}
