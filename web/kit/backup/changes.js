// What would differ if some records were written over those that are stored.
import { stringify } from "devalue";
import { addressOf, storedRecords } from "./records.js";

/** @import { RawRecord } from "./records.js" */

/** @typedef {RawRecord & {before: unknown}} Change `value` is what the record becomes */

/**
 * Records that depend on each other: an unfinished game and its pages, or a game's replays, of which newer
 * ones push out older ones.
 * @param {RawRecord} record
 */
const groupOf = ({ database, key }) =>
  database.endsWith(":replays") ? database : `${database} ${key.split("/")[0]}`;

/**
 * @param {RawRecord[]} wanted
 * @returns {Promise<{changes: Change[], wayBack: RawRecord[]}>} `wayBack` holds each group that changes, as it is now
 */
export async function compare(wanted) {
  const stored = await storedRecords();
  const values = new Map(stored.map((record) => [addressOf(record), record.value]));
  const changes = wanted
    .map((record) => ({ ...record, before: values.get(addressOf(record)) }))
    .filter(({ before, value }) => stringify(before) !== stringify(value));
  const groups = new Set(changes.map(groupOf));
  const absent = changes.filter(({ before }) => before === undefined);
  const wayBack = [
    ...absent.map(({ database, key }) => ({ database, key, value: undefined })),
    ...stored.filter((record) => groups.has(groupOf(record))),
  ];
  return { changes, wayBack };
}
