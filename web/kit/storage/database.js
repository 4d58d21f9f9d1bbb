import { createStore, entries, get, keys, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { asObject, readRecord } from "./format.js";
import { isSetAside, PREFIX, setAsideKey } from "./keys.js";
import { askToPersist } from "./persist.js";
import { warnNotKept, warnUnreadable } from "./warnings.js";

/**
 * A database's one object store, unchecked.
 * @param {string} name with its prefix
 * @returns {import("idb-keyval").UseStore}
 */
export function objectStore(name) {
  const store = createStore(name, name === `${PREFIX}odd-arms` ? "models" : "records");
  // Blocked storage throws at once, where callers expect a rejection.
  return async (mode, use) => store(mode, use);
}

/**
 * Versioned records in IndexedDB, for what is too big for a `Store`. A record holds plain data, ArrayBuffers
 * and typed arrays, but no Blob. Blocked storage reads as empty.
 * @template {v.ObjectSchema<v.ObjectEntries, undefined>} Schema
 */
export class Database {
  /** @type {Map<string, Database<any>>} those that this page has opened, by name */
  static opened = new Map();

  /** @type {Map<string, v.InferOutput<Schema>>} what storage has refused, for a backup to rescue */
  unsaved = new Map();
  #name;
  #store;

  /**
   * @param {string} name one that begins with `private:` stays out of backups
   * @param {import("./format.js").Format<Schema>} format
   */
  constructor(name, format) {
    this.#name = PREFIX + name;
    this.format = format;
    this.#store = objectStore(this.#name);
    Database.opened.set(this.#name, this);
  }

  /** Reads no record, so it is quick. */
  async keys() {
    return (await keys(this.#store).catch(() => [])).map(String).filter((key) => !isSetAside(key));
  }

  /**
   * Undefined unless this release can read it.
   * @param {string} key
   */
  async get(key) {
    return this.#read(await get(key, this.#store).catch(() => undefined))?.data;
  }

  /** Every record that this release can read, in the order of their keys. */
  async entries() {
    return (await entries(this.#store).catch(() => [])).flatMap(([key, stored]) => {
      const record = !isSetAside(String(key)) && this.#read(stored)?.data;
      return record ? [/** @type {const} */ ([String(key), record])] : [];
    });
  }

  /**
   * Replaces a record, in the transaction that read it. An unreadable one is set aside first.
   * @param {string} key
   * @param {(old: v.InferOutput<Schema> | undefined) => v.InferInput<Schema> | undefined} change
   *   gives undefined to delete the record
   * @returns {Promise<boolean>} whether it was kept. If not, the player has been told.
   */
  async update(key, change) {
    /** @type {{data: v.InferOutput<Schema> | undefined} | undefined} */
    let next;
    const changed = (/** @type {v.InferOutput<Schema> | undefined} */ old) => {
      const data = change(this.unsaved.get(key) ?? old);
      return { data: data && v.parse(this.format.schema, data) };
    };
    try {
      await this.#store("readwrite", async (records) => {
        const stored = await promisifyRequest(records.get(key));
        const old = this.#read(stored);
        next = changed(old?.data);
        if (old?.fault) records.put(stored, setAsideKey(key));
        if (next.data) records.put(asObject.wrap(this.format, { ...old?.unknown, ...next.data }), key);
        else records.delete(key);
        await promisifyRequest(records.transaction);
      });
    } catch (error) {
      if (v.isValiError(error)) throw error;
      const { data } = next ?? changed(undefined);
      if (data) this.unsaved.set(key, data);
      else this.unsaved.delete(key);
      warnNotKept();
      return false;
    }
    this.unsaved.delete(key);
    askToPersist();
    return true;
  }

  /**
   * @param {string} key
   * @param {v.InferInput<Schema>} record
   */
  put(key, record) {
    return this.update(key, () => record);
  }

  /** @param {string} key */
  delete(key) {
    return this.update(key, () => undefined);
  }

  /** @param {unknown} stored */
  #read(stored) {
    if (stored === undefined) return undefined;
    const reading = readRecord(this.format, asObject.unwrap(stored));
    if (reading.fault) warnUnreadable(this.#name, reading.fault);
    return reading;
  }
}
