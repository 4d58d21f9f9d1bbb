import * as v from "valibot";
import { linkedTo } from "../kit/base/address.js";
import { marked } from "../kit/replays/captions.js";
import { compare } from "../kit/replays/ranking.js";
import { Store } from "../kit/storage/store.js";
import { catalogue, optionsFor } from "./catalogue.js";
import { grouped } from "./ui/format.js";

export const MODES = /** @type {const} */ (["classic", "night"]);

const choice = (/** @type {import("./catalogue.js").Choice} */ name) => v.picklist(optionsFor(name));
const amount = v.pipe(v.number(), v.finite());
const count = v.pipe(amount, v.integer(), v.minValue(0));
const counts = v.record(v.string(), count);
const date = v.pipe(
  v.string(),
  v.check((text) => text === "" || new Date(text).toJSON()?.slice(0, 10) === text),
);
const names = v.array(v.string());

export const LOADOUT = v.object({
  hero: choice("hero"),
  returning: choice("returning"),
  shooter: choice("shooter"),
});

/** The last choices, the bests, and the sticker book's progress. */
export const record = new Store("odd-arms", {
  version: 1,
  schema: v.object({
    loadout: LOADOUT,
    // Classic's longest run, by any hero.
    best: v.object({ survived: amount, kills: amount }),
    // By mode, then by hero.
    scores: v.optional(v.record(v.string(), counts), {}),
    // The names of the bests that were set in a slowed game.
    slowed: v.optional(names),
    mode: v.optional(v.picklist(MODES), "classic"),
    level: v.optional(v.pipe(count, v.minValue(1)), 1),
    // The hints that are not needed again.
    taught: v.optional(names),
    hat: v.optional(v.picklist(["", ...catalogue.night.hats]), ""),
    progress: v.optional(
      v.object({
        records: counts,
        evolutions: names,
        winners: names,
        lastDaily: date,
        streak: count,
      }),
      catalogue.night.freshProgress,
    ),
  }),
  fresh: { loadout: catalogue.firstLoadout, best: { survived: 0, kills: 0 } },
});
if (linkedTo("night")) record.update(() => ({ mode: "night" }));

/** @type {(mode: string, hero: string) => number} 0 if there is none */
export const bestScore = (mode, hero) => record.data.scores[mode]?.[hero] ?? 0;

/** @type {(best: string, slowed: boolean) => void} notes how the best of that name has just been set */
export function noteSpeed(best, slowed) {
  if (slowed === Boolean(record.data.slowed?.includes(best))) return;
  record.update(({ slowed: all = [] }) => ({
    slowed: slowed ? [...all, best] : all.filter((other) => other !== best),
  }));
}

/** @type {(text: string, best: string) => string} */
export const withSpeed = (text, best) => marked(text, Boolean(record.data.slowed?.includes(best)));

/** @type {(mode: string, hero: string) => string} */
export const shownBest = (mode, hero) => withSpeed(grouped(bestScore(mode, hero)), `${mode} ${hero}`);

/** @typedef {{score: boolean, run: boolean}} Beaten which bests a run has beaten */

/**
 * A daily run's loadout and twist are not the player's, so it sets no hero's best.
 * @param {import("./protocol.js").Summary} summary
 * @param {{survived: number, kills: number}} run
 * @param {Beaten} earlier what the same run has beaten already, where it ties with itself
 * @returns {Beaten}
 */
export function enterBests({ mode, hero, score, daily }, { survived, kills }, earlier) {
  const beaten = { score: false, run: false };
  const beats = (/** @type {number} */ lead, /** @type {boolean} */ own) => lead > 0 || (lead === 0 && own);
  record.update(({ best, scores }) => {
    beaten.score = !daily && beats(score - bestScore(mode, hero), earlier.score);
    beaten.run =
      mode === "classic" && beats(compare(["survived", "kills"], { survived, kills }, best), earlier.run);
    return {
      best: beaten.run ? { survived, kills } : best,
      scores: beaten.score ? { ...scores, [mode]: { ...scores[mode], [hero]: score } } : scores,
    };
  });
  return beaten;
}
