// A backup is gzip, whose checksum covers every byte, around devalue's JSON, which can hold binary data.
import { parse, stringify } from "devalue";
import * as v from "valibot";
import { compress, decompress } from "../base/packing.js";
import { asObject, readRecord } from "../storage/format.js";

/** @typedef {{made: Date, records: import("./records.js").RawRecord[]}} Backup */

const NAME = "playbench-backup";
const FORMAT = {
  version: 1,
  schema: v.object({
    format: v.literal(NAME),
    made: v.date(),
    /** Those of `localStorage`. */
    texts: v.map(v.string(), v.string()),
    databases: v.map(v.pipe(v.string(), v.nonEmpty()), v.map(v.string(), v.unknown())),
  }),
};
/** Unpacked. A browser's longest string is little more. */
const MOST_MEGABYTES = 500;
const MOST_BYTES = MOST_MEGABYTES * 1e6;
const GZIP_MARK = "31,139";
/** By byte order mark. An editor may save text in these. */
const ENCODINGS = new Map([
  ["255,254", "utf-16le"],
  ["254,255", "utf-16be"],
]);
/** The name comes this early, however the JSON is indented. */
const HEAD_BYTES = 2048;

/** Its message is the key of the words that tell the player why. */
export class BackupError extends Error {
  values = { megabytes: MOST_MEGABYTES };

  /** @param {"foreign" | "damaged" | "newer" | "tooBig" | "notWritten" | "halfWritten"} reason */
  constructor(reason) {
    super(`backup.${reason}`);
  }
}

/** @param {Backup} backup */
export function pack({ made, records }) {
  const [texts, databases] = [new Map(), new Map()];
  for (const { database, key, value } of records) {
    if (database) databases.set(database, (databases.get(database) ?? new Map()).set(key, value));
    else texts.set(key, value);
  }
  const text = new Blob([serialised(asObject.wrap(FORMAT, { format: NAME, made, texts, databases }))]);
  if (text.size > MOST_BYTES) throw new BackupError("tooBig");
  return compress(text).then((packed) => new Blob([packed], { type: "application/octet-stream" }));
}

/**
 * Also takes one that a mail program has unzipped, or that an editor has saved again.
 * @param {Blob} file
 * @returns {Promise<Backup>}
 */
export async function unpack(file) {
  if (file.size > MOST_BYTES) throw new BackupError("tooBig");
  const text = (await markOf(file)) === GZIP_MARK ? await inflate(file) : file;
  const encoding = ENCODINGS.get(await markOf(text));
  const head = new TextDecoder(encoding).decode(await text.slice(0, HEAD_BYTES).arrayBuffer());
  if (!head.includes(`"${NAME}"`)) throw new BackupError("foreign");
  const { data, fault } = readRecord(FORMAT, asObject.unwrap(parsed(await text.arrayBuffer(), encoding)));
  if (fault) throw new BackupError(fault);
  const records = [...new Map([["", data.texts], ...data.databases])].flatMap(([database, values]) =>
    [...values].map(([key, value]) => ({ database, key, value })),
  );
  return { made: data.made, records };
}

/** @param {Blob} file */
const markOf = async (file) => new Uint8Array(await file.slice(0, 2).arrayBuffer()).join();

/** @param {object} contents */
function serialised(contents) {
  try {
    return stringify(contents);
  } catch (error) {
    throw error instanceof RangeError ? new BackupError("tooBig") : error;
  }
}

/**
 * @param {ArrayBuffer} bytes
 * @param {string} [encoding]
 */
function parsed(bytes, encoding) {
  try {
    return parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    throw new BackupError("damaged");
  }
}

/** @param {Blob} file */
const inflate = (file) =>
  decompress(file, MOST_BYTES).catch((error) => {
    throw new BackupError(error instanceof RangeError ? "tooBig" : "damaged");
  });
