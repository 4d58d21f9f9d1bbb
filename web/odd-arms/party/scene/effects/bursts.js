// What a party's own effects are made of.

/** @import { Layers } from "../../../scene/effects/bursts.js" */

const CREAM = "#fff8ec";
const GOLD = "#ffc93c";
const BRASS = "#d9a441";

/** @type {Layers} */
// biome-ignore format: a table
export const LOOSE_SCREWS = [
  { shape: "chip", colours: [BRASS, "#c9d2dc"], count: 14, size: [0.4, 0.3], life: 1, speed: 6, lift: 7, gravity: 20, drag: 1 },
  { shape: "puff", colours: ["#8d8aa0"], count: 6, size: [0.8, 1.8], life: 0.9, speed: 2, lift: 2, drag: 3, opacity: 0.6 },
];

/** @type {Layers} */
// biome-ignore format: a table
export const KEY_SPARKS = [
  { shape: "star", colours: [GOLD, CREAM], count: 3, size: [0.9, 0.1], life: 0.4, speed: 7, drag: 3, glow: 2 },
];

/** @type {(colour: string) => Layers} */
// biome-ignore format: a table
export const springingUp = (colour) => [
  { shape: "ring", colours: [colour], size: [1, 9], life: 0.5, glow: 1.4 },
  { shape: "ring", colours: [CREAM], size: [1, 8], life: 0.5, glow: 1, delay: 0.1 },
  { shape: "star", colours: [colour, GOLD, CREAM], count: 30, size: [1.2, 0.2], life: 0.9, speed: 6, lift: 10, drag: 2.5, glow: 1.8 },
];

/** @type {(colour: string) => Layers} what each hero of a joined nova sends up */
// biome-ignore format: a table
export const fountain = (colour) => [
  { shape: "spark", colours: [colour, CREAM], count: 26, size: [1.1, 0.3], life: 0.8, speed: 4, lift: 34, drag: 2, glow: 1.8 },
];

/** @type {(colours: string[], delay: number) => Layers} */
// biome-ignore format: a table
export const firework = (colours, delay) => [
  { shape: "glow", colours, size: [3, 9], life: 0.3, glow: 1.4, opacity: 0.7, delay, flash: true },
  { shape: "star", colours: [...colours, CREAM], count: 16, size: [1.8, 0.3], life: 0.8, speed: 15, drag: 4, gravity: 5, glow: 1.7, delay },
];

/** @type {(colours: string[]) => Layers} */
// biome-ignore format: a table
export const streamers = (colours) => [
  { shape: "chip", colours: [...colours, GOLD, CREAM], count: 110, size: [0.6, 0.45], life: 2, speed: 34, lift: 14, gravity: 6, drag: 2.4 },
];
