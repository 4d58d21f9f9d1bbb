// Gathers all that the site stores, and puts it back. Records are found by their prefix, so none registers.
import { delMany, entries, getMany, setMany } from "idb-keyval";
import { BackupError, pack, unpack } from "./backup-file.js";
import { Database, objectStore } from "./database.js";
import { asObject, asText, isWellFormed, readRecord } from "./format.js";
import { isSetAside, PREFIX, setAsideKey } from "./keys.js";
import { askToPersist } from "./persist.js";
import { Store } from "./store.js";

/** @import { Backup } from "./backup-file.js" */

export { BackupError };

const belongs = (/** @type {string} */ name) =>
  name.startsWith(PREFIX) && !name.startsWith(`${PREFIX}private:`);

/** A damaged record goes in as set aside, so that it can never cost the player the rest. */
export async function makeBackup() {
  /** @type {Backup} */
  const backup = { made: new Date(), texts: new Map(), databases: new Map() };
  for (const [key, text] of currentTexts().filter(([key]) => belongs(key))) {
    backup.texts.set(faultInText(key, text) === "damaged" ? setAsideKey(key) : key, text);
  }
  for (const name of (await databaseNames()).filter(belongs)) {
    const records = new Map();
    for (const [id, record] of await entries(objectStore(name))) {
      const key = String(id);
      records.set(faultInRecord(name, key, record) === "damaged" ? setAsideKey(key) : key, record);
    }
    if (records.size > 0) backup.databases.set(name, records);
  }
  return pack(backup);
}

/**
 * Reads and checks a whole file, and changes nothing.
 * @param {Blob} file
 */
export async function readBackup(file) {
  const backup = await unpack(file);
  const { texts, databases } = backup;
  if (![...texts.keys(), ...databases.keys()].every(belongs)) throw new BackupError("damaged");
  const fault = [
    ...[...texts].map(([key, text]) => faultInText(key, text)),
    ...[...databases].flatMap(([name, records]) =>
      [...records].map((entry) => faultInRecord(name, ...entry)),
    ),
  ].find(Boolean);
  if (fault) throw new BackupError(fault);
  return backup;
}

/**
 * Replaces the records that the backup has, and leaves any others. It writes all of them or none.
 * @param {Backup} backup
 */
export async function restore({ texts, databases }) {
  /** @type {(() => unknown)[]} */
  const undo = [];
  try {
    for (const [name, records] of databases) {
      const [store, keys] = [objectStore(name), [...records.keys()]];
      const before = await getMany(keys, store);
      await setMany([...records], store);
      undo.unshift(async () => {
        await delMany(keys, store);
        await setMany(
          keys.flatMap((key, index) => (before[index] === undefined ? [] : [[key, before[index]]])),
          store,
        );
      });
    }
    for (const [key, text] of [...uncheckedReplacements(texts), ...texts]) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, text);
      undo.unshift(() =>
        before === null ? localStorage.removeItem(key) : localStorage.setItem(key, before),
      );
    }
  } catch {
    for (const step of undo) await step();
    throw new BackupError("notWritten");
  }
  askToPersist();
}

/**
 * Copies of the records that are about to give way to ones which only another game can check in full.
 * Each has one place, so that restoring often does not fill the storage.
 * @param {Backup["texts"]} texts
 */
function uncheckedReplacements(texts) {
  return [...texts].flatMap(([key, text]) => {
    const old = localStorage.getItem(key);
    return old && old !== text && !Store.opened.has(key) ? [[`${key}:set-aside:restore`, old]] : [];
  });
}

/**
 * With what blocked or full storage has left in memory.
 * @returns {[string, string][]}
 */
function currentTexts() {
  const texts = new Map();
  try {
    for (const [key, text] of Object.entries(localStorage)) texts.set(key, text);
  } catch {}
  for (const [key, { unsaved, format, data }] of Store.opened)
    if (unsaved) texts.set(key, asText.wrap(format, data));
  return [...texts];
}

/** None when storage is blocked. */
async function databaseNames() {
  try {
    return (await indexedDB.databases()).map(({ name }) => String(name));
  } catch (error) {
    if (error instanceof DOMException && error.name === "SecurityError") return [];
    throw error;
  }
}

/**
 * Of another game's record, this page knows only the wrapping.
 * @param {string} key
 * @param {string} text
 */
function faultInText(key, text) {
  if (isSetAside(key)) return undefined;
  const store = Store.opened.get(key);
  if (store) return readRecord(store.format, asText.unwrap(text)).fault;
  return isWellFormed(asText.unwrap(text)) ? undefined : "damaged";
}

/**
 * @param {string} name of the database
 * @param {string} key
 * @param {any} record
 */
function faultInRecord(name, key, record) {
  if (isSetAside(key)) return undefined;
  const database = Database.opened.get(name);
  if (database) return readRecord(database.format, asObject.unwrap(record)).fault;
  return isWellFormed(asObject.unwrap(record)) ? undefined : "damaged";
}
