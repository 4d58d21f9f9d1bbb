// Every effect but a shell's burst. All are in metres, except the splash and the geyser, which are scaled like a blast.
import {
  cap,
  DUST,
  debris,
  FIRE,
  FLAME,
  fireball,
  flash,
  GOLD,
  MINT,
  PARTY,
  ring,
  SMOKE,
  SPRAY,
  skirt,
  sparks,
  stem,
} from "./recipes.js";

/** @import { Recipe } from "./recipes.js" */

/** @type {Record<string, Recipe>} */
export const PRESETS = {
  splash: {
    clouds: [
      {
        colours: SPRAY,
        count: 12,
        size: 0.13,
        life: 1.7,
        out: [0.02, 0.22],
        up: [1.5, 2.9],
        pace: 3.4,
        gravity: 17,
      },
      {
        colours: SPRAY,
        count: 18,
        size: 0.06,
        life: 1.2,
        out: [0.7, 1.1],
        up: [0.6, 1.1],
        pace: 3.5,
        gravity: 24,
      },
      { ...skirt(SPRAY, 16), size: 0.13, life: 1.5, out: [0.45, 0.6], delay: 0.6, pace: 3 },
    ],
    bits: [{ ...debris(SPRAY, 44, 2.1, 0.05), shape: "puff", speed: 0.6 }],
    sound: "splash",
    shake: 0.2,
  },
  geyser: {
    clouds: [cap(["#ffffff", "#b4eef5", "#a9ecec", "#a9ecec"]), { ...stem(SPRAY, 14, -0.05), pace: 2.4 }],
    rings: [ring("#ffffff", 7)],
    sound: "heavy-blast",
    pitch: 0.7,
    shake: 1.4,
  },
  directHit: {
    rings: [ring(GOLD[0], 46)],
    bits: [
      {
        shape: "star",
        colours: GOLD,
        count: 16,
        size: [4.5, 1.5],
        life: 1.2,
        speed: 30,
        lift: 8,
        drag: 2.6,
        glow: 0.3,
      },
    ],
    sound: "direct-hit",
    shake: 0.6,
  },
  bubbles: {
    clouds: [{ colours: SPRAY, count: 2, size: 0.55, life: 0.9, out: [0.5, 3], up: [-0.6, 0], rise: 1.2 }],
  },
  fumes: {
    clouds: [
      {
        colours: ["#ff9a3c", "#8d8288", "#d5d0d4", "#ffffff"],
        size: 3.4,
        life: 4.5,
        out: [0, 3],
        up: [3, 5],
        pace: 0.7,
        rise: 4.5,
        heat: 0.15,
      },
    ],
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
    rings: [ring("#ffb52e", 44, 0.2)],
    bits: [{ ...debris(["#272c38", "#4a4145", "#d9a441"], 34, 20, 1.2), delay: 0.2 }],
    sound: "heavy-blast",
    pitch: 1.5,
    shake: 0.9,
  },
  drowned: {
    clouds: [{ colours: SPRAY, count: 14, size: 1.3, life: 2, out: [0, 5], up: [-7, 0], rise: 4 }],
    bits: [{ ...debris(SPRAY, 24, 16, 0.8), shape: "puff", speed: 5, delay: 0.7 }],
    sound: "sink",
  },
  repair: {
    rings: [ring(MINT[0], 22)],
    bits: [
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
  jump: {
    clouds: [{ ...skirt(DUST, 16), size: 1.8, out: [7, 10] }],
    rings: [ring("#ffb52e", 26)],
    bits: [flash("#ffd9a0", 20)],
    sound: "jump",
    shake: 0.3,
  },
  thrust: {
    clouds: [
      { colours: FIRE, count: 3, size: 1.5, life: 0.8, out: [0.5, 2], up: [-5, -1], pace: 7, heat: 0.5 },
    ],
  },
  shielded: {
    rings: [ring("#9ff0ff", 40)],
    bits: [{ ...debris(["#9ff0ff", "#ffffff", "#4cc9f5"], 40, 18, 1.1), spread: 6 }],
    sound: "shielded",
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
