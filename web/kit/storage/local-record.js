import { asText, isOlder, readRecord } from "./format.js";
import { isSetAside, setAsideKey } from "./keys.js";
import { askToPersist } from "./persist.js";
import { warnNotKept, warnUnreadable } from "./warnings.js";

/** @import { GenericSchema, InferOutput } from "valibot" */
/** @import { Format, Reading } from "./format.js" */

/**
 * Storage may be blocked or full.
 * @template Value
 * @param {() => Value} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

const allKeys = () => attempt(() => Object.keys(localStorage)) ?? [];

/**
 * The keys of the records in use that begin so.
 * @param {string} prefix
 */
export const localKeys = (prefix) => allKeys().filter((key) => key.startsWith(prefix) && !isSetAside(key));

/**
 * One versioned record in `localStorage`. It never throws, and never overwrites what it cannot read.
 * @template {GenericSchema} Schema
 */
export class LocalRecord {
  #format;
  /** @type {string | undefined} */
  #text;
  /** @type {Reading<Schema> | undefined} of that text */
  #reading;

  /**
   * @param {string} key with its prefix
   * @param {Format<Schema>} format
   */
  constructor(key, format) {
    this.key = key;
    this.#format = format;
  }

  /**
   * Undefined if nothing is stored. It is the same object until another writer changes the record.
   * A fault is reported to the player.
   */
  read() {
    const text = attempt(() => localStorage.getItem(this.key)) || undefined;
    if (text !== this.#text) {
      this.#text = text;
      this.#reading = text ? readRecord(this.#format, asText.unwrap(text)) : undefined;
      if (this.#reading?.fault) warnUnreadable(this.key, this.#reading.fault);
    }
    return this.#reading;
  }

  /**
   * @param {InferOutput<Schema> & object} data
   * @returns {boolean} whether it was kept. If not, the player has been told.
   */
  write(data) {
    const { fault, unknown = {} } = this.read() ?? {};
    const text = asText.wrap(this.#format, Array.isArray(data) ? data : { ...unknown, ...data });
    const kept = (!fault || this.setAside()) && this.#put(this.key, text);
    if (kept) {
      this.#text = text;
      this.#reading = { data, unknown };
      askToPersist();
    } else warnNotKept();
    return kept;
  }

  remove() {
    attempt(() => localStorage.removeItem(this.key));
  }

  /** Moves it out of the way, and says whether there was room. */
  setAside() {
    return !this.read() || this.#move(this.key, setAsideKey(this.key));
  }

  /** Takes back this release's record, if an older release has set it aside and begun anew. */
  reclaim() {
    const stored = (/** @type {string} */ key) => asText.unwrap(localStorage.getItem(key) ?? "");
    for (const key of allKeys().filter((other) => isSetAside(other, this.key))) {
      const ours = isOlder(stored(this.key), stored(key)) && !readRecord(this.#format, stored(key)).fault;
      if (ours && this.setAside()) this.#move(key, this.key);
    }
  }

  /** @type {(from: string, to: string) => boolean} */
  #move(from, to) {
    const copied = this.#put(to, localStorage.getItem(from) ?? "");
    if (copied) localStorage.removeItem(from);
    return copied;
  }

  /** @type {(key: string, text: string) => boolean} */
  #put(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      return false;
    }
  }
}
