// All that the site stores, unchecked. Records are found by their prefix, so none registers.
import { entries, promisifyRequest } from "idb-keyval";
import { Database, objectStore } from "../storage/database.js";
import { asObject, asText } from "../storage/format.js";
import { PREFIX } from "../storage/keys.js";
import { Store } from "../storage/store.js";

/**
 * @typedef {object} RawRecord
 * @property {string} database empty for `localStorage`
 * @property {string} key
 * @property {unknown} [value] undefined for a record that is not there
 */

/**
 * The name of a record's key or database, without the prefix.
 * @param {RawRecord} record
 */
export const nameOf = ({ database, key }) => (database || key).slice(PREFIX.length);

/** @param {string} name of a key or a database */
export const isBackedUp = (name) => name.startsWith(PREFIX) && !name.startsWith(`${PREFIX}private:`);

/** @param {RawRecord} record */
export const addressOf = ({ database, key }) => `${database} ${key}`;

/** @returns {Promise<RawRecord[]>} none where storage is blocked */
export async function storedRecords() {
  const texts = await unlessBlocked(() => Object.entries(localStorage));
  const records = texts.flatMap(([key, value]) => (isBackedUp(key) ? { database: "", key, value } : []));
  for (const { name: database = "" } of await unlessBlocked(() => indexedDB.databases())) {
    if (!isBackedUp(database)) continue;
    for (const [key, value] of await entries(objectStore(database)))
      records.push({ database, key: String(key), value });
  }
  return records;
}

/** @returns {RawRecord[]} what blocked or full storage has left in memory */
export function unsavedRecords() {
  const texts = [...Store.opened].flatMap(([key, { unsaved, format, data }]) =>
    unsaved ? { database: "", key, value: asText.wrap(format, data) } : [],
  );
  const objects = [...Database.opened].flatMap(([database, { unsaved, format }]) =>
    [...unsaved].map(([key, data]) => ({ database, key, value: asObject.wrap(format, data) })),
  );
  return [...texts, ...objects].filter(({ database, key }) => isBackedUp(database || key));
}

/**
 * Throws if there is no room.
 * @param {RawRecord} record
 */
export async function writeRecord({ database, key, value }) {
  if (!database)
    return value === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, `${value}`);
  await objectStore(database)("readwrite", (records) => {
    if (value === undefined) records.delete(key);
    else records.put(value, key);
    return promisifyRequest(records.transaction);
  });
}

/**
 * @template Item
 * @param {() => Item[] | Promise<Item[]>} list
 */
async function unlessBlocked(list) {
  try {
    return await list();
  } catch (error) {
    if (error instanceof DOMException && error.name === "SecurityError") return [];
    throw error;
  }
}
