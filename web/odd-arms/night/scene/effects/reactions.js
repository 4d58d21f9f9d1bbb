import { BURSTS } from "../../../scene/effects/bursts.js";
import { GROUND } from "../../../scene/effects/effects.js";
import { REACTIONS } from "../../../scene/effects/reactions.js";
import { BIG_BURSTS, EFFECTS, PLAIN_EFFECT, STRIKES } from "./bursts.js";
import { POWER_EFFECTS } from "./powers.js";

const ALARM = { layers: BURSTS.surge, y: GROUND, sound: "furious", shake: 0.5 };

/** @type {import("../../../scene/layers/reactions.js").Reactions} */
export const NIGHT_REACTIONS = {
  ...REACTIONS,
  splash: { layers: BIG_BURSTS.splash, y: GROUND },
  // The motor runs for as long as the warning does.
  tell: ({ id }) => ({ sound: id === "suck" ? "vacuum-cleaner-suck" : `${STRIKES[id]?.boss ?? id}-tell` }),
  effect: ({ name }) => ({ y: GROUND, ...(EFFECTS[name] ?? POWER_EFFECTS[name] ?? PLAIN_EFFECT) }),
  arc: ({ name }) => ({ sound: name === "slash" ? "crit" : "zap" }),
  boss: ({ id }) => ({ sound: id }),
  "boss-down": ({ id }) => ({
    layers: BIG_BURSTS.evolve,
    y: GROUND,
    scale: 10,
    sound: `${id}-defeat`,
    shake: 0.8,
  }),
  evolve: { layers: BIG_BURSTS.evolve, y: GROUND, scale: 7, sound: "evolve", shake: 0.3 },
  capsule: { layers: BIG_BURSTS.prize, scale: 4, sound: "capsule" },
  heal: { layers: BIG_BURSTS.heal },
  furious: ALARM,
  overtime: ALARM,
  announce: { sound: "event" },
  golden: { sound: "golden" },
  reroll: { sound: "reroll" },
};
