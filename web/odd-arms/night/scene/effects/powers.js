// What each effect of a player's own power looks like. It is one unit in radius, and is scaled to the reach.
import { chips, puffs, ring, stars } from "./bursts.js";

/** @import { Layers } from "../../../scene/effects/bursts.js" */

/** @type {(colour: string) => Layers[number]} */
const glow = (colour) => ({
  shape: "disc",
  colours: [colour],
  size: [1, 2],
  life: 0.3,
  glow: 1,
  opacity: 0.3,
  flash: true,
});

/** @type {(layer: Layers[number]) => Layers[number]} */
const rising = (layer) => ({ ...layer, speed: 2, spread: 1, lift: 3.5, drag: 2, life: 1 });

/** @type {(layer: Layers[number]) => Layers[number]} over the whole reach, so as not to hide the hero */
const strewn = (layer) => ({ ...layer, spread: 0.9, speed: 0.6, lift: 1.2 });

/** @type {(colour: string, size: [number, number]) => Layers[number]} */
const halo = (colour, size) => ({ ...ring(colour), size, life: 0.6, opacity: 0.6 });

/** @type {Record<string, Layers>} */
// biome-ignore format: a table
const LAYERS = {
  ice: [glow("#58c8ff"), ring("#bff0ff"), strewn(chips(["#bff0ff", "#7fd4ff"], 30, 0.06)), stars(["#ffffff"], 18, 0.14)],
  fire: [glow("#ff9a1e"), puffs(["#ff4a10", "#ff9a1e", "#ffc93c"], 26, 0.34), stars(["#ffc93c"], 12, 0.18)],
  lightning: [glow("#ffe73d"), stars(["#ffe73d", "#ffffff"], 14, 0.45)],
  slash: [ring("#ffffff"), stars(["#ffffff", "#bff0ff"], 10, 0.45)],
  wind: [ring("#ffffff"), { ...ring("#bdf3e6"), delay: 0.1 }, { ...puffs(["#ffffff", "#bdf3e6"], 26, 0.12), speed: 5 }],
  whirlpool: [{ ...ring("#58c8ff"), size: [2.4, 0.3] }, chips(["#58c8ff", "#d8f4ff"], 16, 0.1)],
  slime: [glow("#62c92e"), strewn({ ...chips(["#7ad82e", "#4aa81e"], 24, 0.09), shape: "puff" })],
  shots: [ring("#ffc93c"), stars(["#ffc93c", "#fff8ec"], 12, 0.4)],
  heal: [glow("#ff5c8a"), halo("#ff8fc7", [1, 4]), rising(puffs(["#ff5c8a", "#ff8fc7"], 14, 0.4)), rising(stars(["#7dff9a"], 8, 0.7))],
  charge: [glow("#5ff2d0"), halo("#5ff2d0", [6, 0.5]), rising(puffs(["#5ff2d0", "#9a6cff"], 14, 0.4)), rising(stars(["#5ff2d0"], 8, 0.7))],
};

/** By the rules' name, which is also that of its sound. */
export const POWER_EFFECTS = Object.fromEntries(
  Object.entries(LAYERS).map(([effect, layers]) => [
    `power-${effect}`,
    { layers, sound: `power-${effect}`, shake: 0.08 },
  ]),
);
