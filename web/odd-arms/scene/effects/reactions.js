import { BURSTS } from "./bursts.js";
import { GROUND } from "./effects.js";

/** @type {import("../layers/reactions.js").Reactions} */
export const REACTIONS = {
  splash: { layers: BURSTS.splash, y: GROUND },
  "level-up": { layers: BURSTS.levelUp, y: GROUND, sound: "level-up" },
  upgrade: { layers: BURSTS.levelUp, y: GROUND, scale: 0.6, sound: "select" },
  dash: { layers: BURSTS.dash, y: GROUND, sound: "dash", shake: 0.08 },
  nova: { layers: BURSTS.nova, y: GROUND, sound: "nova", shake: 0.55 },
  blast: { layers: BURSTS.blast, y: GROUND, sound: "blast", shake: 0.35 },
  surge: { layers: BURSTS.surge, y: GROUND, sound: "surge", shake: 0.15 },
  hurt: { layers: BURSTS.hurt, sound: "hurt", shake: 0.3 },
  warning: { sound: "warning" },
  frenzy: { sound: "frenzy" },
};
