import * as v from "valibot";
import { Store } from "../../kit/storage/store.js";
import { LOADOUT, withSpeed } from "../record.js";
import { grouped } from "../ui/format.js";

/** What parties on this device last chose, and their best scores, which have no part in a lone hero's. */
export const partyRecord = new Store("odd-arms:party", {
  version: 1,
  schema: v.object({
    // By seat.
    choices: v.array(v.object({ loadout: LOADOUT, toy: v.string() })),
    // By mode, then by the number of heroes.
    scores: v.record(v.string(), v.record(v.string(), v.pipe(v.number(), v.finite()))),
  }),
  fresh: { choices: [], scores: {} },
});

/** @type {(mode: string, heroes: number) => number} 0 if there is none */
export const bestScore = (mode, heroes) => partyRecord.data.scores[mode]?.[heroes] ?? 0;

/** @type {(mode: string, heroes: number) => string} */
export const shownBest = (mode, heroes) => withSpeed(grouped(bestScore(mode, heroes)), `${mode} ${heroes}`);

/**
 * @param {string} mode
 * @param {number} heroes
 * @param {number} score
 * @returns {boolean} whether it is the new best
 */
export function enterScore(mode, heroes, score) {
  let beaten = false;
  partyRecord.update(({ scores }) => {
    beaten = score > (scores[mode]?.[heroes] ?? 0);
    return beaten ? { scores: { ...scores, [mode]: { ...scores[mode], [heroes]: score } } } : {};
  });
  return beaten;
}
