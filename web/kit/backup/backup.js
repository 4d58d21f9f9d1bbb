// Makes a backup of all that the site stores, and reads one.
import { Database } from "../storage/database.js";
import { asObject, asText, isWellFormed, readRecord } from "../storage/format.js";
import { isSetAside, setAsideKey } from "../storage/keys.js";
import { Store } from "../storage/store.js";
import { BackupError, pack, unpack } from "./file.js";
import { isBackedUp, storedRecords, unsavedRecords } from "./records.js";

/** @import { RawRecord } from "./records.js" */

/** A damaged record goes in as set aside, so that it can never cost the player the rest. */
export async function makeBackup() {
  const records = [...(await storedRecords()), ...unsavedRecords()].map((record) =>
    faultIn(record) === "damaged" ? { ...record, key: setAsideKey(record.key) } : record,
  );
  return pack({ made: new Date(), records });
}

/**
 * Reads and checks a whole file, and changes nothing.
 * @param {Blob} file
 */
export async function readBackup(file) {
  const backup = await unpack(file);
  for (const record of backup.records) {
    const fault = isBackedUp(record.database || record.key) ? faultIn(record) : "damaged";
    if (fault) throw new BackupError(fault);
  }
  return backup;
}

/**
 * Of another game's record, this page knows only the wrapping.
 * @param {RawRecord} record
 */
function faultIn({ database, key, value }) {
  if (isSetAside(key)) return undefined;
  const stored = database ? asObject.unwrap(value) : asText.unwrap(`${value}`);
  const format = (database ? Database.opened.get(database) : Store.opened.get(key))?.format;
  if (format) return readRecord(format, stored).fault;
  return isWellFormed(stored) ? undefined : "damaged";
}
