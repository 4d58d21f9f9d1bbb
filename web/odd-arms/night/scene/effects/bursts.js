// What Night Shift's effects are made of. Those with a reach are one unit in radius, and are scaled to it.
import { BURSTS } from "../../../scene/effects/bursts.js";

/** @import { Layers } from "../../../scene/effects/bursts.js" */

const CREAM = "#fff8ec";
const GOLD = "#ffc93c";
const FIRE = ["#ff4a10", "#ff9a1e", GOLD];
const ICE = ["#bff0ff", "#ffffff"];
const WATER = ["#58c8ff", "#d8f4ff"];
const SWEETS = ["#ff6247", GOLD, "#5ff2d0", "#ff8fc7", "#9a6cff"];

/** @type {(colour: string) => Layers[number]} */
export const ring = (colour) => ({
  shape: "ring",
  colours: [colour],
  size: [0.5, 2],
  life: 0.4,
  glow: 1,
  // Faint, so that no ring of the hero's is taken for a warning.
  opacity: 0.22,
});

/** @type {(colours: string[], count: number, size?: number) => Layers[number]} */
export const puffs = (colours, count, size = 0.4) => ({
  shape: "puff",
  colours,
  count,
  size: [size, size / 5],
  life: 0.55,
  speed: 3.2,
  spread: 0.3,
  drag: 4,
});

/** @type {(colours: string[], count: number, size?: number) => Layers[number]} */
export const chips = (colours, count, size = 0.15) => ({
  shape: "chip",
  colours,
  count,
  size: [size, size * 0.7],
  life: 0.8,
  speed: 2,
  lift: 2.2,
  gravity: 18,
  drag: 1,
});

/** @type {(colours: string[], count: number, size?: number) => Layers[number]} */
export const stars = (colours, count, size = 0.3) => ({
  shape: "star",
  colours,
  count,
  size: [size, size / 5],
  life: 0.6,
  speed: 3,
  lift: 1,
  drag: 3.5,
  glow: 1.8,
});

/** @satisfies {Record<string, Layers>} what an enemy or a thing gives off while it lasts */
// biome-ignore format: a table
export const WISPS = {
  flame: [{ shape: "puff", colours: FIRE, size: [0.8, 0.1], life: 0.45, lift: 4, spread: 0.7, glow: 0.7 }],
  glitter: [{ shape: "star", colours: [GOLD, CREAM], size: [0.9, 0.1], life: 0.6, lift: 2, spread: 1.6, glow: 2 }],
  dust: [{ shape: "puff", colours: ["#b8b0c8"], size: [0.5, 1.1], life: 0.4, speed: 2, spread: 0.6, drag: 3, opacity: 0.45 }],
  steam: [{ shape: "puff", colours: [CREAM], size: [0.4, 1.3], life: 0.6, lift: 4, spread: 0.9, opacity: 0.5 }],
  cloud: [{ shape: "puff", colours: ["#3c4288", "#5c64b4"], size: [1.3, 2], life: 0.7, spread: 1.5, speed: 0.6, opacity: 0.4 }],
  rain: [{ shape: "spark", colours: WATER, count: 3, size: [0.22, 0.22], life: 0.3, lift: -13, spread: 1.5, glow: 1 }],
  mote: [{ shape: "glow", colours: ["#ffd9a0"], size: [0.22, 0.14], life: 2.5, speed: 0.5, spread: 8, glow: 1, opacity: 0.6 }],
};

/** @satisfies {Record<string, Layers>} */
// biome-ignore format: a table
export const EVOLVED_TRAILS = {
  water: [{ shape: "puff", colours: WATER, size: [0.5, 0.1], life: 0.45, speed: 2, lift: 3, gravity: 14, spread: 0.5 }],
  sweets: [{ shape: "chip", colours: SWEETS, size: [0.3, 0.2], life: 0.6, speed: 3, gravity: 8, spread: 0.8 }],
  frost: [{ shape: "star", colours: ICE, size: [0.8, 0.1], life: 0.5, spread: 0.9, glow: 1.3 }],
  crumbs: [{ shape: "chip", colours: ["#ffb35c", "#c9782a"], size: [0.22, 0.15], life: 0.4, speed: 3, gravity: 12 }],
  stardust: [{ shape: "star", colours: ["#c9a6ff", "#5ff2d0"], size: [0.7, 0.1], life: 0.6, spread: 2, glow: 1.6 }],
  exhaust: [{ shape: "puff", colours: [CREAM, "#8fb4ff"], size: [0.5, 0.05], life: 0.3 }],
  fire: [{ shape: "puff", colours: FIRE, size: [0.9, 0.1], life: 0.28, lift: 2, glow: 0.6 }],
};

/** @satisfies {Record<string, Layers>} */
export const BIG_BURSTS = {
  landing: [
    ring(CREAM),
    { ...puffs([CREAM, "#b8b0c8"], 22, 0.18), speed: 4, spread: 0.6 },
    chips(["#d9a441"], 8, 0.07),
  ],
  evolve: [
    { shape: "disc", colours: [GOLD], size: [0.5, 2.4], life: 0.5, glow: 1.3, opacity: 0.3, flash: true },
    { ...ring(GOLD), opacity: 0.5 },
    stars(SWEETS, 44, 0.2),
  ],
  prize: [ring(GOLD), stars([GOLD, CREAM], 20), chips(SWEETS, 20, 0.1)],
  fireworks: [stars(SWEETS, 16, 0.4), puffs(FIRE, 6, 0.6), chips(["#d9a441", CREAM], 8, 0.2)],
  sparks: [puffs(FIRE, 2, 1.3), stars([GOLD], 1, 0.7)],
  splash: [ring("#ffb35c"), puffs(["#ffb35c", CREAM], 3, 0.25)],
  thud: [puffs([CREAM, "#b8b0c8"], 2, 1)],
  heal: [
    {
      shape: "star",
      colours: ["#7dff9a"],
      count: 3,
      size: [0.8, 0.2],
      life: 0.6,
      lift: 4,
      spread: 1.2,
      glow: 1.5,
    },
  ],
};

/** @type {Record<string, {layers: Layers, sound?: string, shake?: number} | undefined>} by the rules' name */
// biome-ignore format: a table
export const EFFECTS = {
  bounce: { layers: [stars([CREAM], 2, 1.2)], sound: "bounce" },
  burp: { layers: [ring("#c9a6ff"), puffs(["#9a6cff", "#58c8ff"], 14)], shake: 0.12 },
  dice: { layers: [stars(SWEETS, 8, 0.8)], sound: "reroll" },
  firework: { layers: [ring("#ff8fc7"), stars([...FIRE, "#ff8fc7"], 12, 0.25)], sound: "pop" },
  frost: { layers: [ring(ICE[0]), stars(ICE, 30, 0.14)], sound: "freeze" },
  charge: { layers: [ring("#5ff2d0"), stars(["#5ff2d0"], 6, 0.5)] },
  magnet: { layers: [{ ...ring("#58c8ff"), size: [2, 0.2] }] },
  toot: { layers: [ring("#b8e04a"), puffs(["#b8e04a", "#7fa82a"], 16, 0.3)], sound: "whoopee", shake: 0.1 },
  coins: { layers: [ring(GOLD), { ...chips([GOLD, "#ffe9a0"], 34, 0.08), shape: "puff", lift: 1.2 }], sound: "golden" },
  umbrella: { layers: [{ ...ring(CREAM), size: [1, 4] }, chips(WATER, 12)], sound: "bounce" },
  alarm: { layers: [ring(CREAM), { ...ring(ICE[0]), delay: 0.12 }], sound: "alarm" },
  chomp: { layers: [puffs(WATER, 6, 1)] },
  sweets: { layers: [ring("#ff8fc7"), chips(SWEETS, 10, 0.12)] },
  scoop: { layers: [puffs(["#ff9cc8", CREAM, "#7a4424"], 7, 0.6), stars(ICE, 4)], sound: "freeze" },
  abduct: { layers: [{ ...stars(["#58ff8a"], 8, 1), speed: 1, lift: 14 }] },
  pinch: { layers: [stars(["#ff6247", CREAM], 3, 1.3)] },
  stomp: { layers: [ring(CREAM), puffs([CREAM], 6)], shake: 0.05 },
  "nine-lives": { layers: BIG_BURSTS.evolve, sound: "nova", shake: 0.6 },
  shockwave: { layers: [ring("#7dff9a"), puffs([CREAM], 10, 0.3)], sound: "slam", shake: 0.15 },
  punch: { layers: [ring("#58c8ff"), stars([CREAM, GOLD], 10, 0.4)], sound: "slam", shake: 0.2 },
  "high-five": { layers: [ring(GOLD), stars([GOLD, CREAM], 24, 0.22)], sound: "high-five", shake: 0.2 },
  popcorn: { layers: [{ ...puffs([CREAM, "#ffe9a0"], 6, 0.3), lift: 3, gravity: 16 }] },
};

export const PLAIN_EFFECT = { layers: BURSTS.splash };

/**
 * @typedef {object} Strike what follows a warning
 * @property {string} [boss] whose attack it is
 * @property {string} [sound] if that is not named after it
 * @property {"strike" | "bolt"} [flash] over its whole shape
 * @property {Layers} [whole] scaled to its radius
 * @property {Layers} [strewn] all over its shape
 * @property {number} [shake]
 */

/** @type {Record<string, Strike | undefined>} by its source */
// biome-ignore format: a table
export const STRIKES = {
  "spinning-top": { whole: [ring("#ff9a1e"), puffs([CREAM], 5)] },
  "cymbal-monkey": { whole: [ring("#e3b8ff")] },
  pounce: { boss: "jack-in-the-box", flash: "strike", whole: BIG_BURSTS.landing, shake: 0.6 },
  confetti: { boss: "jack-in-the-box", shake: 0.15 },
  juggle: { boss: "jack-in-the-box", flash: "strike", whole: [puffs(FIRE, 6), chips(SWEETS, 10)], shake: 0.15 },
  stampede: { boss: "wind-up-dinosaur", shake: 0.45 },
  "spark-breath": { boss: "wind-up-dinosaur", flash: "strike", strewn: BIG_BURSTS.sparks, shake: 0.3 },
  stomp: { boss: "wind-up-dinosaur", flash: "strike", strewn: BIG_BURSTS.thud, shake: 0.4 },
  suck: { boss: "vacuum-cleaner", sound: "slam", flash: "strike", strewn: BIG_BURSTS.thud, shake: 0.35 },
  blowback: { boss: "vacuum-cleaner", shake: 0.15 },
  "cord-whip": { boss: "vacuum-cleaner", flash: "bolt", shake: 0.25 },
  train: { shake: 0.3 },
  marbles: { sound: "marble" },
  "paper-planes": { sound: "plane" },
  dominoes: { sound: "domino", flash: "strike", shake: 0.08 },
  "sore-losers": { sound: "blast", whole: BURSTS.blast, shake: 0.15 },
};
