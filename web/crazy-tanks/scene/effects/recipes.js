// The colours and layers that effects are put together from.

/** @import { Burst } from "../../../kit/effects/particles.js" */
/** @import { Cloud } from "./puffs.js" */
/** @import { Shockwave } from "./shockwaves.js" */

/**
 * @typedef {object} Recipe
 * @property {Cloud[]} [clouds]
 * @property {Shockwave[]} [rings]
 * @property {Burst[]} [bits]
 * @property {string} [sound]
 * @property {number} [pitch]
 * @property {number} [shake]
 */

export const FIRE = ["#fff0a0", "#ffb52e", "#f2601f", "#5e4a48", "#75696b", "#9b9496"];
export const FLAME = ["#ffe680", "#ffc233", "#ff8a26", "#e8431c"];
export const SMOKE = ["#4a4145", "#7d777c", "#b9b6b8"];
export const DUST = ["#d9b380", "#f0dcb4"];
export const SAND = ["#fff6dc", "#f6e0a8"];
export const SPRAY = ["#ffffff", "#e4fbff", "#a9ecec"];
export const EARTH = ["#7a4a2c", "#a4683f", "#54372a", "#74c04f"];
export const GOLD = ["#ffd75e", "#fff1b8", "#ff9a3c"];
export const MINT = ["#6ee7c0", "#d8fff1"];
export const PARTY = ["#f2c14e", "#6ee7c0", "#ff7a59", "#8f8cff", "#fff6e0"];

/** @type {(colour: string, size: number) => Burst} */
export const flash = (colour, size) => ({
  shape: "glow",
  colours: [colour],
  size: [size * 0.6, size],
  life: 0.22,
  glow: 1.2,
  flash: true,
});
/** @type {(colour: string, size: number, delay?: number) => Shockwave} */
export const ring = (colour, size, delay = 0) => ({ colour, size, delay });
/** @type {(colours: string[], count: number, speed: number, size?: number) => Burst} */
export const sparks = (colours, count, speed, size = 0.07) => ({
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
export const debris = (colours, count, lift, size = 0.065) => ({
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
export const fireball = (count, colours = FIRE) => ({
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
export const skirt = (colours, count) => ({
  colours,
  count,
  size: 0.16,
  life: 1,
  out: [0.62, 0.78],
  up: [0, 0.04],
  pace: 4.5,
});
/** @type {(count: number, height: number) => Cloud} */
export const clods = (count, height) => ({
  colours: ["#8a5634"],
  count,
  size: 0.05,
  life: 1.9,
  out: [0.5, 2.2],
  up: [height, 2 * height],
  pace: 1,
  gravity: 26,
});

/** Seconds until a Cataclysm's cloud has popped. */
export const MUSHROOM_SECONDS = 2.7;
/** @type {(colours: string[], count: number, foot: number) => Cloud} */
export const stem = (colours, count, foot) => ({
  colours,
  count,
  thinnest: 0.8,
  size: 0.19,
  life: MUSHROOM_SECONDS - 0.15,
  out: [0.03, 0.1],
  up: [foot, 1.3],
  pace: 3,
  pops: true,
});
/** @type {(colours: string[]) => Cloud} */
export const cap = (colours) => ({
  colours,
  count: 30,
  thinnest: 0.6,
  size: 0.3,
  life: MUSHROOM_SECONDS,
  out: [0.35, 0.62],
  up: [1.4, 1.85],
  pace: 3,
  cap: true,
  pops: true,
});

/**
 * The same effect from fewer pieces, with the puffs larger so that a cloud stays whole.
 * @param {Recipe} recipe
 * @param {number} density
 * @returns {Recipe}
 */
export const thinned = ({ clouds, bits, ...rest }, density) => ({
  ...rest,
  clouds: clouds?.map((cloud) => {
    const share = Math.max(density, cloud.thinnest ?? 0);
    return { ...cloud, count: Math.ceil((cloud.count ?? 1) * share), size: cloud.size / share ** 0.2 };
  }),
  bits: bits?.map((burst) =>
    // A flash is one piece, but is blended over much of the screen.
    burst.flash
      ? { ...burst, size: [burst.size[0] * density ** 0.75, burst.size[1] * density ** 0.75] }
      : { ...burst, count: Math.ceil((burst.count ?? 1) * density) },
  ),
});
