import * as v from "valibot";
import { playedBy } from "../../rules/players.js";
import { Database } from "../../storage/database.js";
import { compare } from "../ranking.js";
import { config, result } from "../schemas.js";

const MOST_RECENT = 20;
const ENTRY = v.object({
  at: v.number(),
  opening: config,
  result,
  file: v.instance(Uint8Array),
  slowed: v.optional(v.boolean()),
});

/** @typedef {v.InferOutput<typeof ENTRY> & {key: string, best: boolean, recent: boolean}} Entry */

/** The replays of the last games, and of each personal best however old. */
export class Library {
  #database;
  #rankedBy;
  #adapter;

  /**
   * @param {GameBundle} bundle
   * @param {import("../adapter.js").Adapter} adapter
   */
  constructor({ name, facts }, adapter) {
    this.#database = new Database(`${name}:replays`, { version: 1, schema: ENTRY });
    this.#rankedBy = facts.rankedBy;
    this.#adapter = adapter;
  }

  /**
   * @param {import("../../rules/game-session.js").GameSession} session if it is kept twice, it is kept once
   * @param {Entry["result"]} result
   * @param {Entry["file"]} file
   */
  async keep({ id, config, slowed }, result, file) {
    if (!(await this.#database.put(id, { at: Date.now(), opening: config, result, file, slowed }))) return;
    for (const entry of await this.entries())
      if (!entry.best && !entry.recent) await this.#database.delete(entry.key);
  }

  /** @returns {Promise<Entry[]>} the latest first */
  async entries() {
    const entries = (await this.#database.entries())
      .sort(([, first], [, second]) => first.at - second.at)
      .map(([key, entry], index, all) => ({
        ...entry,
        key,
        best: false,
        recent: index >= all.length - MOST_RECENT,
      }));
    /** @type {Map<string, Entry>} */
    const bests = new Map();
    for (const entry of entries.filter(({ opening }) => playedBy(opening) === "player")) {
      const category = this.#adapter.category(entry.opening);
      const best = bests.get(category);
      if (!best || compare(this.#rankedBy, entry.result.figures, best.result.figures) > 0)
        bests.set(category, entry);
    }
    for (const best of bests.values()) best.best = true;
    return entries.reverse();
  }
}
