import { clockTime } from "../../kit/replays/captions.js";
import { say } from "../../kit/words/language.js";
import { setupOf } from "../catalogue.js";
import { withPower } from "../gift.js";
import { grouped, shiftName } from "../ui/format.js";
import { drawingsOf } from "../visits/offer.js";

/** @import { Setup, State } from "../protocol.js" */
/** @import { Adapter } from "../../kit/replays/adapter.js" */

/**
 * What Continue, replays and challenges need to know of ODD ARMS.
 * @param {Pick<import("../game.js").Game, "portraits" | "career" | "party" | "rules" | "visits">} game
 * @param {(setup: Setup) => Promise<boolean>} prepare
 * @returns {Adapter<State>}
 */
export const replayAdapter = (game, prepare) => ({
  title: "ODD ARMS",
  prepare: (config) => prepare(setupOf(config)),
  async renew(request) {
    const setup = setupOf(request);
    if (setup.daily) return { ...request, seed: (await game.career.daily(setup.daily)).seed };
    // The last run may have opened trinkets, and the player may have invented a power since.
    const own = setup.friends?.length ? setup : withPower(setup);
    return setup.mode === "night"
      ? { ...request, setup: { ...own, pool: (await game.career.standing()).pool } }
      : request;
  },
  describe(config) {
    const setup = setupOf(config);
    const { hero, returning, shooter, mode, friends = [] } = setup;
    const shift = mode === "night" ? [shiftName(setup)] : [];
    if (friends.length > 0) return [[setup, ...friends].map((each) => say(each.hero)).join(" + "), ...shift];
    return [say(hero), ...shift, `${say(returning)} + ${say(shooter)}`];
  },
  category(config) {
    const { daily, mode, friends } = setupOf(config);
    return daily ? "daily" : friends?.length ? `${mode} with ${friends.length}` : mode;
  },
  figures: ({ score, survived, kills, best_streak }) => [
    { label: say("result.score"), value: score === undefined ? undefined : grouped(score) },
    { label: say("result.time"), value: survived === undefined ? undefined : clockTime(survived) },
    { label: say("result.kills"), value: kills },
    { label: say("result.streak"), value: best_streak },
  ],
  progress: ({ survived, kills, party }) => ({
    time: clockTime(survived),
    kills: (party?.friends ?? []).reduce((total, friend) => total + friend.kills, kills),
  }),
  letGo: ["move"],
  marks: { upgrade: "upgrade", surge: "wave", nova: "nova", boss: "boss", evolve: "evolution" },
  drawings: drawingsOf(game),
  pictures: async () => (await import("./poster.js")).pictures(game),
});
