// What each effect is made of. Rings and discs are one unit in radius, and are scaled to the real reach.

/** @typedef {import("../../../kit/effects/particles.js").Burst[]} Layers */

const CREAM = "#fff8ec";
const CORAL = "#ff6247";
const GOLD = "#ffc93c";
const MINT = "#5ff2d0";
const BRASS = "#d9a441";

/**
 * @param {string[]} colours of the toy that broke
 * @returns {Layers}
 */
export const scrap = (colours) => [
  {
    shape: "chip",
    colours: [...colours, BRASS],
    count: 9,
    size: [0.36, 0.24],
    life: 0.7,
    speed: 6,
    lift: 5,
    gravity: 20,
    drag: 1.2,
  },
  {
    shape: "puff",
    colours: [CREAM],
    count: 4,
    size: [0.9, 0.1],
    life: 0.4,
    speed: 4.5,
    spread: 0.4,
    drag: 5,
  },
];

/** @type {Record<string, Layers | undefined>} by figure */
export const KILLS = {
  "enemy:red-chomper": scrap(["#ee3524", "#ee3524", CREAM]),
  "enemy:spring-rabbit": scrap([GOLD, GOLD, "#c9d2dc"]),
  "enemy:crown-bear": [
    ...scrap(["#7a2fe0", "#1fb0a5", "#f0508c"]),
    { shape: "puff", colours: [CREAM], count: 9, size: [1.1, 0.3], life: 0.8, speed: 7, lift: 2, drag: 4 },
  ],
};

/** @type {(colour: string) => Layers} */
const streak = (colour) => [
  { shape: "disc", colours: [colour], size: [1.5, 0.4], life: 0.25, glow: 0.8, opacity: 0.22 },
];

/** @type {Record<string, Layers | undefined>} by weapon */
export const TRAILS = {
  banana: streak(GOLD),
  boomerang: streak(MINT),
  croissant: streak("#ffb35c"),
  pizza: [
    {
      shape: "chip",
      colours: [GOLD, "#ee3524"],
      size: [0.25, 0.15],
      life: 0.5,
      speed: 5,
      gravity: 12,
      spread: 1.2,
    },
  ],
  "donut-disc": [
    {
      shape: "chip",
      colours: ["#ff8fc7", MINT, GOLD],
      size: [0.22, 0.15],
      life: 0.5,
      speed: 5,
      gravity: 12,
      spread: 1,
    },
  ],
  duck: [{ shape: "puff", colours: [CREAM, "#ffb35c"], size: [0.5, 0.05], life: 0.35 }],
  teapot: [{ shape: "puff", colours: [CREAM], size: [0.3, 0.7], life: 0.4, lift: 2, opacity: 0.35 }],
};

/** @satisfies {Record<string, Layers>} */
export const BURSTS = {
  hit: [
    { shape: "spark", colours: [CREAM, GOLD], count: 2, size: [0.3, 0.1], life: 0.2, speed: 10, glow: 1.5 },
  ],
  crit: [
    { shape: "star", colours: [GOLD], size: [1.2, 3], life: 0.2, glow: 2, flash: true },
    { shape: "spark", colours: [GOLD], count: 6, size: [0.4, 0.1], life: 0.3, speed: 13, glow: 2, drag: 3 },
  ],
  splash: [
    { shape: "ring", colours: ["#ffb35c"], size: [0.6, 2], life: 0.3, glow: 0.8, opacity: 0.55 },
    {
      shape: "puff",
      colours: ["#ffb35c", CREAM],
      count: 4,
      size: [0.3, 0.05],
      life: 0.35,
      speed: 3.5,
      drag: 4,
    },
  ],
  blast: [
    { shape: "disc", colours: ["#ffb35c"], size: [2, 3], life: 0.2, glow: 1.4, flash: true },
    { shape: "ring", colours: [CORAL], size: [1, 2.3], life: 0.5, glow: 2 },
    {
      shape: "puff",
      colours: ["#3a3340", "#5b5060"],
      count: 9,
      size: [0.3, 0.6],
      life: 0.9,
      speed: 1.6,
      lift: 1.4,
      spread: 0.6,
      drag: 2.5,
      opacity: 0.7,
    },
    {
      shape: "puff",
      colours: [CORAL, GOLD, "#ff8c2e"],
      count: 16,
      size: [0.75, 0.1],
      life: 0.55,
      speed: 2.6,
      lift: 1.5,
      spread: 0.6,
      drag: 4,
      glow: 0.3,
    },
    {
      shape: "spark",
      colours: [GOLD],
      count: 20,
      size: [0.14, 0.04],
      life: 0.6,
      speed: 6,
      gravity: 14,
      drag: 2,
      glow: 2.5,
    },
  ],
  nova: [
    { shape: "disc", colours: [MINT], size: [0.5, 2.4], life: 0.4, glow: 1, opacity: 0.5, flash: true },
    { shape: "ring", colours: [CREAM], size: [0.1, 2], life: 0.5, glow: 1, opacity: 0.7 },
    { shape: "ring", colours: [MINT], size: [0.1, 2], life: 0.55, glow: 1, opacity: 0.5, delay: 0.09 },
    {
      shape: "star",
      colours: [MINT, CREAM, GOLD],
      count: 60,
      size: [0.1, 0.02],
      life: 0.8,
      speed: 3.4,
      drag: 3.2,
      glow: 2,
    },
  ],
  dash: [{ shape: "puff", colours: [CREAM], count: 7, size: [0.9, 0.1], life: 0.45, speed: 4, drag: 5 }],
  wake: [
    { shape: "disc", colours: [MINT], size: [3, 1], life: 0.3, glow: 1, opacity: 0.4 },
    { shape: "star", colours: [CREAM, MINT], count: 2, size: [0.7, 0.1], life: 0.4, spread: 1.2, glow: 1.5 },
  ],
  frenzy: [
    { shape: "spark", colours: [GOLD, CORAL], size: [0.35, 0.1], life: 0.45, lift: 6, spread: 1.3, glow: 2 },
  ],
  pickup: [
    {
      shape: "star",
      colours: [MINT],
      count: 2,
      size: [0.7, 0.1],
      life: 0.3,
      speed: 3,
      lift: 3,
      spread: 0.7,
      glow: 1.6,
    },
  ],
  levelUp: [
    { shape: "ring", colours: [GOLD], size: [1, 8], life: 0.6, glow: 1.6 },
    {
      shape: "star",
      colours: [GOLD, CREAM],
      count: 18,
      size: [0.9, 0.2],
      life: 0.9,
      speed: 3,
      lift: 7,
      spread: 1,
      drag: 2,
      glow: 1.8,
    },
  ],
  hurt: [
    { shape: "ring", colours: ["#ff2a1a"], size: [1.5, 5], life: 0.3, glow: 1 },
    { shape: "star", colours: [CREAM, CORAL], count: 7, size: [0.9, 0.2], life: 0.45, speed: 8, drag: 4 },
  ],
  surge: [{ shape: "ring", colours: [CORAL], size: [34, 24], life: 0.9, glow: 1, opacity: 0.3 }],
  confetti: [
    {
      shape: "chip",
      colours: [CORAL, GOLD, MINT, CREAM, "#ff8fc7"],
      count: 26,
      size: [0.16, 0.16],
      life: 2.4,
      speed: 6,
      lift: 8,
      gravity: 2.6,
      drag: 2,
    },
  ],
};
