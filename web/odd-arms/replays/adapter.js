import { clockTime } from "../../kit/replays/captions.js";
import { say } from "../../kit/words/language.js";
import { setupOf } from "../catalogue.js";
import { grouped, shiftName } from "../ui/format.js";

/** @import { Setup, State } from "../protocol.js" */
/** @import { Adapter } from "../../kit/replays/adapter.js" */

/**
 * What Continue, replays and challenges need to know of ODD ARMS.
 * @param {import("../../kit/models/portrait.js").Portraits} portraits
 * @param {import("../career.js").Career} career
 * @param {(setup: Setup) => Promise<boolean>} prepare
 * @returns {Adapter<State>}
 */
export const replayAdapter = (portraits, career, prepare) => ({
  title: "ODD ARMS",
  prepare: (config) => prepare(setupOf(config)),
  async renew(request) {
    const setup = setupOf(request);
    if (setup.daily) return { ...request, seed: (await career.daily(setup.daily)).seed };
    // The last run may have opened trinkets.
    return setup.mode === "night"
      ? { ...request, setup: { ...setup, pool: (await career.standing()).pool } }
      : request;
  },
  describe(config) {
    const setup = setupOf(config);
    const { hero, returning, shooter, mode } = setup;
    return [
      say(hero),
      ...(mode === "night" ? [shiftName(setup)] : []),
      `${say(returning)} + ${say(shooter)}`,
    ];
  },
  category: (config) => (setupOf(config).daily ? "daily" : setupOf(config).mode),
  figures: ({ score, survived, kills, best_streak }) => [
    { label: say("result.score"), value: score === undefined ? undefined : grouped(score) },
    { label: say("result.time"), value: survived === undefined ? undefined : clockTime(survived) },
    { label: say("result.kills"), value: kills },
    { label: say("result.streak"), value: best_streak },
  ],
  progress: ({ survived, kills }) => ({ time: clockTime(survived), kills }),
  letGo: ["move"],
  marks: { upgrade: "upgrade", surge: "wave", nova: "nova", boss: "boss", evolve: "evolution" },
  pictures: async () => (await import("./poster.js")).pictures(portraits),
});
