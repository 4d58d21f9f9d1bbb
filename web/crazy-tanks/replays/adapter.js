import { isLabBot } from "../../kit/rules/players.js";
import { say } from "../../kit/words/language.js";
import { ANY_ISLAND, HIGH_TIDE, HUMAN, LETTING_GO, setupOf, trickNumber, VOLLEY } from "../catalogue.js";
import { islandName } from "../drawing/code.js";

/** @import { State } from "../catalogue.js" */
/** @import { Setup } from "../protocol.js" */
/** @import { Adapter, Outline } from "../../kit/replays/adapter.js" */

/** @param {Outline} config */
function rivals({ players, seats }) {
  const others = new Set(players.filter((_, seat) => seat !== seats[0]));
  return others.has(HUMAN) ? [] : [...others];
}

/**
 * A room's watcher has every seat too, but there the players have names.
 * @param {Outline & {nicknames?: string[]}} config
 */
const isPassAndPlay = ({ seats, nicknames = [] }) => seats.length > 1 && !nicknames.some(Boolean);

/**
 * What Continue, replays and challenges need to know of Crazy Tanks.
 * @param {import("../../kit/stage/stage.js").Stage} stage
 * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
 * @param {(setup: Setup) => Promise<boolean>} prepare
 * @returns {Adapter<State>}
 */
export const replayAdapter = (stage, modelSlots, prepare) => ({
  title: "Crazy Tanks",
  prepare: (config) => prepare(setupOf(config)),
  describe(config) {
    const { tanks, island = ANY_ISLAND, rules, trick, teams, turns } = setupOf(config);
    if (trick) return [say(`tank.${tanks[0]}`), say("trick.number", { number: trickNumber(trick) })];
    const place = island === ANY_ISLAND ? [] : [islandName(island)];
    const tide = rules === HIGH_TIDE ? [`rules.${rules}`] : [];
    const levels = rivals(config).map((level) => `level.${isLabBot(level) ? "bot" : level}`);
    const keys = [
      isPassAndPlay(config) ? "mode.pass" : `tank.${tanks[config.seats[0]]}`,
      ...(turns === VOLLEY ? [`turns.${turns}`] : []),
      ...tide,
      `battle.${tanks.length}`,
      ...(teams ? ["teams"] : []),
      ...levels,
    ];
    return [...keys.map((key) => say(key)), ...place];
  },
  category(config) {
    const { tanks, rules, trick, teams, turns } = setupOf(config);
    const party = teams || turns === VOLLEY ? [teams, turns === VOLLEY] : [];
    return trick ?? JSON.stringify([tanks.length, rivals(config), rules === HIGH_TIDE, ...party]);
  },
  figures: ({ stars, armour, dealt, shots, hits, longest }) => [
    { label: say("stars"), value: stars ? `${stars}/3` : undefined },
    { label: say("armour"), value: armour },
    { label: say("dealt"), value: dealt },
    { label: say("replays.hits"), value: shots ? `${hits}/${shots}` : undefined },
    { label: say("replays.longest"), value: longest ? say("metres", { metres: longest }) : undefined },
  ],
  progress: ({ round }) => ({ round }),
  letGo: LETTING_GO,
  marks: { launch: "shot", damage: "hit", destroyed: "knockout" },
  pictures: async () => (await import("./poster.js")).pictures(stage, modelSlots),
});
