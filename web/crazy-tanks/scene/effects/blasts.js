// How each shell bursts. A recipe is for a reach of one, and is scaled to the real reach.
import {
  clods,
  DUST,
  debris,
  EARTH,
  FIRE,
  FLAME,
  fireball,
  flash,
  GOLD,
  PARTY,
  ring,
  SAND,
  SMOKE,
  skirt,
  sparks,
} from "./recipes.js";

/** @import { Recipe } from "./recipes.js" */

/** @type {Record<string, Recipe>} */
export const BLASTS = {
  "high-explosive": {
    clouds: [
      fireball(15),
      skirt(DUST, 16),
      clods(8, 2),
      {
        colours: SMOKE,
        count: 5,
        size: 0.2,
        life: 2.2,
        out: [0, 0.25],
        up: [0.4, 1],
        pace: 2,
        rise: 3,
        delay: 0.35,
      },
    ],
    bits: [flash("#ffd9a0", 2.6), ring("#fff6e0", 2.4), sparks(GOLD, 34, 2.8), debris(EARTH, 26, 1.3)],
    sound: "impact",
    shake: 0.5,
  },
  bomblet: {
    clouds: [fireball(7, ["#fff6c8", "#ffd23f", "#ff9a3c", "#8d8288", "#c9c4c8"]), skirt(DUST, 7)],
    bits: [flash("#fff1b8", 2), ring("#ffe9a8", 2), sparks(PARTY, 16, 3, 0.09), debris(EARTH, 8, 1.5)],
    sound: "impact",
    pitch: 1.45,
    shake: 0.3,
  },
  seismic: {
    clouds: [
      {
        colours: ["#8a5634", "#c99a66", "#ecd6ae"],
        count: 20,
        size: 0.2,
        life: 1.8,
        out: [0.05, 0.4],
        up: [0.1, 1.9],
        pace: 4,
        gravity: 9,
      },
      { ...skirt(DUST, 24), size: 0.17, out: [1, 1.25], life: 1.6, pace: 3 },
      { ...clods(18, 2.2), size: 0.085 },
    ],
    bits: [
      flash("#c9a6ff", 2.2),
      ...[0, 0.18, 0.36].map((delay) => ring("#c9a6ff", 3.4, delay)),
      debris(EARTH, 50, 1.6),
    ],
    sound: "heavy-blast",
    pitch: 1.25,
    shake: 1,
  },
  ricochet: {
    clouds: [fireball(13, ["#ffffff", "#4cd4ff", "#2a6cf0", "#56608a", "#c2cbd8"]), skirt(DUST, 14)].map(
      (cloud) => ({ ...cloud, heat: 0 }),
    ),
    bits: [
      flash("#9ff0ff", 2.8),
      ring("#9ff0ff", 2.6),
      sparks(["#9ff0ff", "#ffffff"], 50, 4),
      debris(EARTH, 18, 1.5),
    ],
    sound: "impact",
    pitch: 1.15,
    shake: 0.5,
  },
  bounce: {
    clouds: [{ ...skirt(DUST, 9), out: [0.4, 0.6] }],
    bits: [ring("#9ff0ff", 2), sparks(["#9ff0ff", "#ffffff"], 22, 3.4, 0.1)],
    sound: "ricochet",
    shake: 0.2,
  },
  sand: {
    clouds: [
      {
        colours: SAND,
        count: 22,
        size: 0.2,
        life: 1.5,
        out: [0.05, 0.5],
        up: [0.3, 1.3],
        pace: 5,
        gravity: 12,
      },
      { ...skirt(SAND, 22), out: [0.9, 1.1], life: 1.3 },
    ],
    bits: [ring(SAND[0], 2.8), debris(SAND, 50, 1.5, 0.04)],
    sound: "sand",
    shake: 0.4,
  },
  incendiary: {
    clouds: [fireball(9), { ...skirt(FLAME, 26), size: 0.17, out: [0.35, 1], tongue: true, rise: 2.5 }],
    bits: [flash("#ff9a3c", 3), ring("#ff9a3c", 2.2), { ...sparks(GOLD, 50, 2), life: 1.7, gravity: 6 }],
    sound: "impact",
    pitch: 0.85,
    shake: 0.4,
  },
  cataclysm: {
    clouds: [
      { ...fireball(16, FLAME), heat: 1.5, size: 0.3, life: 0.9, out: [0.2, 0.6], up: [-0.2, 0.4] },
      {
        colours: FIRE,
        count: 18,
        size: 0.19,
        life: 3.4,
        out: [0.03, 0.12],
        up: [-0.5, 1.3],
        pace: 3,
        heat: 0.6,
      },
      {
        colours: ["#fff0a0", "#ffc65a", "#ffe9c4", "#ffffff", "#ffffff"],
        count: 30,
        size: 0.3,
        life: 4,
        out: [0.35, 0.62],
        up: [1.4, 1.85],
        pace: 3,
        heat: 0.4,
      },
      {
        colours: ["#ffffff"],
        count: 30,
        size: 0.085,
        life: 2.6,
        out: [0.5, 0.53],
        up: [0.72, 0.74],
        pace: 2.4,
        delay: 0.2,
      },
      { ...skirt(DUST, 42), size: 0.17, out: [1.05, 1.2], up: [-0.12, -0.05], life: 1.5, pace: 3.4 },
      { ...clods(20, 1.7), size: 0.045, life: 3 },
    ],
    bits: [
      flash("#fff1d0", 6),
      ring("#ffffff", 7),
      ring("#ffb52e", 4.5, 0.15),
      sparks(GOLD, 90, 3, 0.05),
      { ...debris(EARTH, 70, 1.2, 0.045), life: 2.8 },
    ],
    sound: "heavy-blast",
    shake: 1.8,
  },
};

/**
 * The face that a Cataclysm's cloud pulls: across, up and towards the viewer, then the radius and colour.
 * @type {[number, number, number, number, string][]}
 */
// biome-ignore format: a table
export const FACE = [
  [-0.24, 1.76, 0.86, 0.2, "#ffffff"], [0.24, 1.78, 0.86, 0.24, "#ffffff"],
  [-0.19, 1.78, 1.04, 0.075, "#1c1a24"], [0.27, 1.88, 1.06, 0.075, "#1c1a24"],
  [0, 1.42, 0.9, 0.14, "#3a1418"], [0, 1.38, 1, 0.075, "#ff6b7d"],
];
