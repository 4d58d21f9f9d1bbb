// The islands that this browser keeps. Each is saved at every stroke, so there is no draft to lose.
import * as v from "valibot";
import { Database } from "../../kit/storage/database.js";

export const shelf = new Database("crazy-tanks:islands", {
  version: 1,
  schema: v.object({
    code: v.string(),
    /** Milliseconds since 1970. */
    edited: v.number(),
    /** Whether the rules have found starts on it. */
    playable: v.boolean(),
  }),
});

/** The latest first, with those that storage refused. */
export async function keptIslands() {
  const records = new Map([...(await shelf.entries()), ...shelf.unsaved]);
  return Array.from(records, ([id, record]) => ({ id, ...record })).sort((a, b) => b.edited - a.edited);
}
