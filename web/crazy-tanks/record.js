import * as v from "valibot";
import { Store } from "../kit/storage/store.js";
import { ANY_ISLAND, catalogue, setupOf } from "./catalogue.js";
import { isDrawn } from "./drawing/code.js";

/** @import { GameSession } from "../kit/rules/game-session.js" */

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const TANKS = catalogue.defaultSeats.map(({ tank }) => tank);

/**
 * A choice that this release does not offer becomes the usual one.
 * @template {string | number} Option
 * @param {Option[]} options
 * @param {Option} usual
 */
export const oneOf = (options, usual = options[0]) => v.fallback(v.picklist(options), usual);

/** The menu's choices, solo matches by the rivals' level, and each trick shot's most stars. */
export const record = new Store("crazy-tanks", {
  version: 1,
  schema: v.object({
    count: oneOf(catalogue.seatCounts, TANKS.length),
    level: oneOf(catalogue.levels, catalogue.defaultLevel),
    tanks: v.fallback(v.pipe(v.array(v.picklist(TANKS)), v.length(TANKS.length)), TANKS),
    island: v.union([v.pipe(v.string(), v.check(isDrawn)), oneOf([ANY_ISLAND, ...catalogue.islands])]),
    rules: oneOf(/** @type {string[]} */ (catalogue.ruleSets)),
    // The party screen checks its own choices, when it is first opened.
    party: v.optional(v.unknown()),
    matches: v.record(v.string(), v.object({ won: count, played: count })),
    stars: v.record(v.string(), v.pipe(count, v.maxValue(3))),
  }),
  fresh: {
    count: TANKS.length,
    level: catalogue.defaultLevel,
    tanks: TANKS,
    island: ANY_ISLAND,
    rules: catalogue.ruleSets[0],
    matches: {},
    stars: {},
  },
});

export const starsEarned = () =>
  catalogue.tricks.reduce((sum, { id }) => sum + (record.data.stars[id] ?? 0), 0);

export const isNewcomer = () => starsEarned() === 0 && Object.keys(record.data.matches).length === 0;

/**
 * The level whose record a match goes on, if any. All the AI must be of that level, and none a friend.
 * @param {GameSession} session
 */
export function recordedLevel({ setsRecords, config }) {
  if (!setsRecords || setupOf(config).teams) return undefined;
  const levels = new Set(config.players.filter((player) => catalogue.levels.includes(player)));
  return levels.size === 1 ? [...levels][0] : undefined;
}

/**
 * Puts a match on the record, once, however often its ending is played.
 * @param {import("./catalogue.js").Frame} frame its last
 * @param {GameSession} session
 */
export function keepResult({ state: { trick }, outcome }, session) {
  if (!session.setsRecords || session.credited) return;
  if (trick && outcome === "win")
    record.update(({ stars }) => ({
      stars: { ...stars, [trick.id]: Math.max(trick.stars, stars[trick.id] ?? 0) },
    }));
  const level = recordedLevel(session);
  if (level)
    record.update(({ matches }) => {
      const { won, played } = matches[level] ?? { won: 0, played: 0 };
      return {
        matches: { ...matches, [level]: { won: won + Number(outcome === "win"), played: played + 1 } },
      };
    });
  session.credit(true);
}
