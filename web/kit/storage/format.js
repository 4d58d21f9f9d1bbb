// The one reader of stored records. Nothing else compares versions.
import * as v from "valibot";

/**
 * A field that is added later is `v.optional`, so that the version can stay.
 * @template {v.GenericSchema} Schema
 * @typedef {object} Format
 * @property {number} version
 * @property {Schema} schema only the fields that it names reach the game
 * @property {Record<number, (data: any) => v.InferInput<Schema>>} [older] by version, the reader that gives
 *   an old record's data in today's shape
 */

/** @typedef {{version?: any, data?: any}} Versioned a record as it is stored, and not yet checked */
/** @typedef {"newer" | "damaged"} Fault */

/**
 * `unknown` holds the fields that a later release has added, which a writer puts back.
 * @template {v.GenericSchema} Schema
 * @typedef {{data: v.InferOutput<Schema>, unknown: object, fault?: undefined}
 *   | {data?: undefined, unknown?: undefined, fault: Fault}} Reading
 */

/**
 * @template {v.GenericSchema} Schema
 * @param {Format<Schema>} format
 * @param {Versioned} record
 * @returns {Reading<Schema>}
 */
export function readRecord({ version, schema, older }, record) {
  if (record.version > version) return { fault: "newer" };
  if (!isWellFormed(record)) return { fault: "damaged" };
  try {
    const today = record.version === version ? record.data : older?.[record.version](record.data);
    const data = v.parse(schema, today);
    const unknown = Object.entries(today).filter(([field]) => !Object.hasOwn(Object(data), field));
    return { data, unknown: Object.fromEntries(unknown) };
  } catch {
    return { fault: "damaged" };
  }
}

/**
 * All that can be told of a record without its format.
 * @param {Versioned} record
 */
export const isWellFormed = ({ version, data }) => Number.isInteger(version) && data instanceof Object;

/** @type {(one: Versioned, other: Versioned) => boolean} */
export const isOlder = (one, other) => one.version < other.version;

/** In `localStorage`, a record is the JSON of its version and its data. */
export const asText = {
  /** @type {(format: Format<any>, data: object) => string} */
  wrap: ({ version }, data) => JSON.stringify({ version, data }),
  /** @type {(text: string) => Versioned} */
  unwrap(text) {
    try {
      return JSON.parse(text) ?? {};
    } catch {
      return {};
    }
  },
};

/** In IndexedDB and in a backup's file, the version lies beside the fields. */
export const asObject = {
  /** @type {(format: Format<any>, data: object) => object} */
  wrap: ({ version }, data) => ({ version, ...data }),
  /** @type {(stored: any) => Versioned} */
  unwrap(stored) {
    const { version, ...data } = stored ?? {};
    return { version, data };
  },
};
