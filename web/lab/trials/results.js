// What bots have done on the twenty seeds. It can all be worked out again, so it stays out of backups.
import * as v from "valibot";
import { Store } from "../../kit/storage/store.js";

export const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

const MOST_RESULTS = 60;
/** A longer bot's figures are kept without its text, to leave room for what matters more. */
const LONGEST_SOURCE = 6000;

const GAME = v.object({
  won: v.boolean(),
  failed: v.boolean(),
  rank: v.array(v.number()),
  figures: v.array(v.number()),
});
const RESULT = v.object({
  /** The rules, the setup and the rivals. Only results of one contest are compared. */
  contest: v.string(),
  /** A saved bot's id, or a built-in one's name. */
  player: v.string(),
  /** Of a bot's text. */
  checksum: v.optional(v.number()),
  version: v.optional(v.number()),
  source: v.optional(v.string()),
  /** In the order of the seeds. */
  games: v.array(GAME),
  interval: v.tuple([v.number(), v.number()]),
});

/** @typedef {v.InferOutput<typeof GAME>} Game */
/** @typedef {v.InferOutput<typeof RESULT>} Result */

/** @param {string} source */
export const checksumOf = (source) =>
  [...source.trimEnd()].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 16_777_619), 1);

/**
 * The place among its seeds of a result's worst game. A mistake is worse than any loss.
 * @param {Game[]} games
 */
export function worstOf(games) {
  const keys = games.map(({ failed, rank }) => [failed ? 0 : 1, ...rank]);
  /** @type {(one: number[], other: number[]) => number} */
  const compare = (one, other) => one.map((value, index) => value - other[index]).find(Boolean) ?? 0;
  return keys.indexOf([...keys].sort(compare)[0]);
}

export class Results {
  #store = new Store("private:lab:trials", {
    version: 1,
    schema: v.object({ results: v.array(RESULT) }),
    fresh: { results: [] },
  });

  /**
   * The latest first.
   * @param {string} contest
   * @param {string} player
   */
  of(contest, player) {
    return this.#store.data.results.filter((each) => each.contest === contest && each.player === player);
  }

  /**
   * An empty result for a bot's text, which keeps its version's number if it has been tried before.
   * @param {string} contest
   * @param {{id: string, source: string}} bot
   * @returns {Result}
   */
  begin(contest, { id, source }) {
    const [earlier, checksum] = [this.of(contest, id), checksumOf(source)];
    const next = 1 + Math.max(0, ...earlier.map(({ version = 0 }) => version));
    return {
      contest,
      player: id,
      checksum,
      version: earlier.find((each) => each.checksum === checksum)?.version ?? next,
      source: source.length > LONGEST_SOURCE ? undefined : source,
      games: [],
      interval: [0, 1],
    };
  }

  /** @param {Result} result in place of any for the same contest, player and text */
  keep(result) {
    const differs = (/** @type {Result} */ { contest, player, checksum }) =>
      contest !== result.contest || player !== result.player || checksum !== result.checksum;
    this.#store.update(({ results }) => ({
      results: [result, ...results.filter(differs)].slice(0, MOST_RESULTS),
    }));
  }
}
