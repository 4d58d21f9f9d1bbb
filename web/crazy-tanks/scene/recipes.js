// What each effect is made of. A blast's recipe is for a reach of one, and is scaled to the real reach.

/** @import { Burst } from "../../kit/effects/particles.js" */
/** @import { Cloud } from "./billows.js" */

/** @typedef {{clouds?: Cloud[], bits?: Burst[], sound?: string, pitch?: number, shake?: number}} Recipe */

const FIRE = ["#fff0a0", "#ffb52e", "#f2601f", "#5e4a48", "#75696b", "#9b9496"];
const FLAME = ["#ffe680", "#ffc233", "#ff8a26", "#e8431c"];
const SMOKE = ["#4a4145", "#7d777c", "#b9b6b8"];
const DUST = ["#d9b380", "#f0dcb4"];
const SPRAY = ["#ffffff", "#e4fbff", "#a9ecec"];
const EARTH = ["#7a4a2c", "#a4683f", "#54372a", "#74c04f"];
const GOLD = ["#ffd75e", "#fff1b8", "#ff9a3c"];
const MINT = ["#6ee7c0", "#d8fff1"];
const PARTY = ["#f2c14e", "#6ee7c0", "#ff7a59", "#8f8cff", "#fff6e0"];

/** @type {(colour: string, size: number) => Burst} */
const flash = (colour, size) => ({
  shape: "glow",
  colours: [colour],
  size: [size * 0.6, size],
  life: 0.22,
  glow: 1.2,
  flash: true,
});
/** @type {(colour: string, size: number, delay?: number) => Burst} */
const ring = (colour, size, delay = 0) => ({
  shape: "ring",
  colours: [colour],
  size: [0.2, size],
  life: 0.75,
  glow: 0.3,
  opacity: 0.85,
  delay,
});
/** @type {(colours: string[], count: number, speed: number, size?: number) => Burst} */
const sparks = (colours, count, speed, size = 0.07) => ({
  shape: "spark",
  colours,
  count,
  size: [size, size / 3],
  life: 0.9,
  speed,
  gravity: 22,
  drag: 1.6,
  glow: 1.6,
});
/** @type {(colours: string[], count: number, lift: number, size?: number) => Burst} */
const debris = (colours, count, lift, size = 0.065) => ({
  shape: "chip",
  colours,
  count,
  size: [size, size],
  life: 1.7,
  speed: lift * 0.7,
  lift,
  gravity: 30,
  drag: 0.4,
});
/** @type {(count: number, colours?: string[]) => Cloud} */
const fireball = (count, colours = FIRE) => ({
  colours,
  count,
  size: 0.27,
  life: 1.5,
  out: [0.08, 0.42],
  up: [0.05, 0.65],
  pace: 8,
  rise: 3,
  heat: 0.55,
});
/** @type {(colours: string[], count: number) => Cloud} */
const skirt = (colours, count) => ({
  colours,
  count,
  size: 0.16,
  life: 1,
  out: [0.62, 0.78],
  up: [0, 0.04],
  pace: 4.5,
});
/** @type {(count: number, height: number) => Cloud} */
const clods = (count, height) => ({
  colours: ["#8a5634"],
  count,
  size: 0.05,
  life: 1.9,
  out: [0.5, 2.2],
  up: [height, 2 * height],
  pace: 1,
  gravity: 26,
});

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

/** @type {Record<string, Recipe>} */
export const MOMENTS = {
  splash: {
    clouds: [
      {
        colours: SPRAY,
        count: 16,
        size: 0.16,
        life: 1.4,
        out: [0, 0.16],
        up: [0.1, 1.9],
        pace: 3.5,
        gravity: 20,
      },
      {
        colours: SPRAY,
        count: 16,
        size: 0.1,
        life: 1.1,
        out: [0.45, 0.7],
        up: [0.3, 0.7],
        pace: 3.5,
        gravity: 20,
      },
    ],
    bits: [
      ...[0, 0.25, 0.5].map((delay) => ({ ...ring("#ffffff", 2.2, delay), life: 1.5 })),
      { ...debris(SPRAY, 36, 1.4), shape: "puff" },
    ],
    sound: "splash",
    shake: 0.2,
  },
  muzzle: {
    clouds: [
      { colours: FLAME, count: 4, size: 1.5, life: 0.28, out: [0, 0.8], up: [-0.4, 0.8], pace: 14, heat: 2 },
      {
        colours: ["#ffe9c4", "#ffffff", "#e8e6ea"],
        count: 9,
        size: 1.1,
        life: 1.1,
        out: [1.4, 2.6],
        up: [-1.4, 1.8],
        rise: 1.5,
        delay: 0.06,
      },
    ],
    bits: [flash("#ffd9a0", 14), sparks(GOLD, 14, 22, 0.5)],
    sound: "cannon",
    shake: 0.25,
  },
  split: {
    clouds: [{ colours: ["#ffffff"], count: 8, size: 1.3, life: 0.9, out: [2, 4], up: [-2, 2] }],
    bits: [flash("#fff1b8", 20), sparks(PARTY, 30, 20, 0.7)],
    sound: "cannon",
    pitch: 1.9,
  },
  wrecked: {
    clouds: [{ ...fireball(14), size: 4, out: [1, 5], up: [1, 14], life: 2, delay: 0.2 }],
    bits: [
      { ...ring("#ffb52e", 44), delay: 0.2 },
      { ...debris(["#272c38", "#4a4145", "#d9a441"], 34, 20, 1.2), delay: 0.2 },
    ],
    sound: "heavy-blast",
    pitch: 1.5,
    shake: 0.9,
  },
  drowned: {
    clouds: [{ colours: SPRAY, count: 14, size: 1.3, life: 2, out: [0, 5], up: [-7, 0], rise: 4 }],
    bits: [0, 0.4, 0.8].map((delay) => ({ ...ring("#ffffff", 26, delay), life: 1.6 })),
    sound: "splash",
    pitch: 0.6,
  },
  repair: {
    bits: [
      ring(MINT[0], 22),
      {
        shape: "star",
        colours: MINT,
        count: 18,
        size: [2.2, 0.6],
        life: 1.1,
        speed: 8,
        lift: 9,
        drag: 2,
        glow: 0.4,
      },
    ],
    sound: "pickup",
  },
  thud: { clouds: [{ ...skirt(DUST, 12), size: 1.3, out: [5, 8] }] },
  steam: { clouds: [{ colours: SPRAY, count: 14, size: 2.2, life: 1.8, out: [1, 9], up: [0, 5], rise: 4 }] },
  rock: { bits: [debris(["#d3a273", "#ecc99a"], 16, 13, 1.3)] },
  cactus: { bits: [debris(["#4fae54", "#ff8fb1"], 12, 11, 0.9)] },
  palm: { bits: [{ ...debris(["#4fae54", "#8fd65e"], 12, 14, 1.1), gravity: 10, drag: 1.5 }] },
  crate: { bits: [debris(["#f2c14e", "#2fc4b2"], 10, 11, 0.9)] },
  tracks: { clouds: [{ colours: DUST, count: 2, size: 0.9, life: 0.7, out: [3, 4.5], up: [0.3, 1.2] }] },
  smoulder: {
    clouds: [{ colours: SMOKE, size: 1.3, life: 2.4, out: [0, 1.5], up: [3, 4], pace: 1.5, rise: 4.5 }],
  },
  flame: {
    clouds: [
      { colours: FLAME, size: 1.7, life: 0.9, up: [0, 0.6], pace: 6, rise: 1, gravity: -4, tongue: true },
    ],
    bits: [{ shape: "spark", colours: GOLD, size: [0.4, 0.1], life: 1.2, speed: 2, lift: 9, glow: 1.6 }],
  },
  firework: {
    bits: [
      {
        shape: "chip",
        colours: PARTY,
        count: 40,
        size: [0.6, 0.6],
        life: 2.4,
        speed: 15,
        lift: 6,
        gravity: 7,
        drag: 1.8,
      },
      sparks(PARTY, 24, 20, 0.5),
    ],
  },
};
