import * as v from "valibot";
import { playedBy } from "../kit/replays/ranking.js";
import { Store } from "../kit/storage/store.js";
import { ANY_ISLAND, catalogue, HUMAN } from "./catalogue.js";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const TANKS = catalogue.defaultSeats.map(({ tank }) => tank);

/**
 * A choice that this release does not offer becomes the usual one.
 * @template {string | number} Option
 * @param {Option[]} options
 * @param {Option} usual
 */
const oneOf = (options, usual = options[0]) => v.fallback(v.picklist(options), usual);

/** The menu's choices, solo matches by the rivals' level, and each trick shot's most stars. */
export const record = new Store("crazy-tanks", {
  version: 1,
  schema: v.object({
    mode: oneOf(["solo", "pass"]),
    count: oneOf(catalogue.seatCounts, TANKS.length),
    level: oneOf(catalogue.levels, catalogue.defaultLevel),
    tanks: v.fallback(v.pipe(v.array(v.picklist(TANKS)), v.length(TANKS.length)), TANKS),
    island: oneOf([ANY_ISLAND, ...catalogue.islands]),
    rules: oneOf(/** @type {string[]} */ (catalogue.ruleSets)),
    matches: v.record(v.string(), v.object({ won: count, played: count })),
    stars: v.record(v.string(), v.pipe(count, v.maxValue(3))),
  }),
  fresh: {
    mode: "solo",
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
 * @param {import("./catalogue.js").Frame} frame a match's last
 * @param {import("../kit/rules/protocol.js").GameConfig} config
 * @returns {string | undefined} the level whose record it went on
 */
export function keepResult({ state: { trick, winner }, outcome }, config) {
  if (playedBy(config) !== "player") return undefined;
  if (trick && outcome === "win")
    record.update(({ stars }) => ({
      stars: { ...stars, [trick.id]: Math.max(trick.stars, stars[trick.id] ?? 0) },
    }));
  const level = config.players.find((player) => player !== HUMAN);
  if (!level || !catalogue.levels.includes(level)) return undefined;
  record.update(({ matches }) => {
    const { won, played } = matches[level] ?? { won: 0, played: 0 };
    return {
      matches: {
        ...matches,
        [level]: { won: won + Number(winner === config.seats[0]), played: played + 1 },
      },
    };
  });
  return level;
}
