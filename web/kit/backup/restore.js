// Restores a backup, and keeps what that replaced, so that each restore can be undone, and redone.
import * as v from "valibot";
import { Database } from "../storage/database.js";
import { RESTORES } from "../storage/keys.js";
import { compare } from "./changes.js";
import { BackupError } from "./file.js";
import { writeRecord } from "./records.js";

const STEP = v.object({
  /** When the backup was restored. */
  at: v.number(),
  undone: v.boolean(),
  /** What to write in order to go back. */
  records: v.array(v.object({ database: v.string(), key: v.string(), value: v.optional(v.unknown()) })),
});

/** @typedef {v.InferOutput<typeof STEP> & {key: string}} Step */

const history = new Database(RESTORES, { version: 1, schema: STEP });

/** @returns {Promise<Step[]>} the earliest first */
async function steps() {
  const all = (await history.entries()).map(([key, step]) => ({ ...step, key }));
  return all.sort((first, second) => first.at - second.at);
}

/** The restore to undo next, and the one to redo next. */
export async function nextSteps() {
  const all = await steps();
  return { undo: all.findLast(({ undone }) => !undone), redo: all.find(({ undone }) => undone) };
}

/**
 * Replaces the records that the backup has, and leaves any others.
 * @param {import("./records.js").RawRecord[]} records
 */
export async function restore(records) {
  const earlier = await steps();
  await write(records, { at: Math.max(Date.now(), (earlier.at(-1)?.at ?? 0) + 1), undone: false });
  for (const { key, undone } of earlier) if (undone) await history.delete(key);
}

/**
 * Undoes a restore, or redoes one that was undone.
 * @param {Step} step
 */
export async function reverse({ key, at, undone, records }) {
  await write(records, { at, undone: !undone });
  await history.delete(key);
}

/**
 * Writes all of them or none. The way back is stored first, so even a page that closes half way loses nothing.
 * @param {import("./records.js").RawRecord[]} records
 * @param {{at: number, undone: boolean}} step
 */
async function write(records, step) {
  const { changes, wayBack } = await compare(records);
  const key = `${step.at}-${Math.random()}`;
  if (!(await history.put(key, { ...step, records: wayBack }))) throw new BackupError("notWritten");
  const written = [];
  try {
    for (const change of changes) {
      await writeRecord(change);
      written.unshift(change);
    }
  } catch {
    try {
      for (const change of written) await writeRecord({ ...change, value: change.before });
    } catch {
      throw new BackupError("halfWritten");
    }
    await history.delete(key);
    throw new BackupError("notWritten");
  }
}
