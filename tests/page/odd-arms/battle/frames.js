// Frames as the rules send them, and the page that the layers expect.
import { readFileSync } from "node:fs";
import { speak } from "../../../../web/kit/words/language.js";
import { catalogue } from "../../../../web/odd-arms/catalogue.js";
import "../../../../web/odd-arms/night/words/index.js";
import en from "../../../../web/odd-arms/words/en.js";

const ARRAYS = "enemies poses projectiles patches crystals capsules orbiters blades shots".split(" ");

const HERO = { x: 0, z: 0, facing: 0, moving: 0, hp: 100, maxHp: 100, dashWait: 0, dashCooldown: 2 };
// biome-ignore format: a table
const STATE = {
  phase: "playing", aim: 0, secondsLeft: 120, survived: 60, wave: 3, kills: 40, streak: 2, frenzy: false, energy: 50,
  level: 2, xp: 5, need: 38, queued: 0, score: 1200, multiplier: 1, rerolls: 2,
  offer: [], warnings: [], trinkets: [], twists: [], bosses: [], obstacles: [],
  weapons: { returning: { id: "banana", level: 1 }, shooter: { id: "toaster", level: 1 } },
};

/** A frame a minute into a run, but for what is given. */
export const frame = ({ state = {}, hero = {}, arrays = {}, events = [], time = 60 } = {}) => ({
  state: structuredClone({ ...STATE, ...state, hero: { ...HERO, ...hero } }),
  arrays: Object.fromEntries(ARRAYS.map((name) => [name, Float32Array.from(arrays[name] ?? [])])),
  events,
  time,
  cut: false,
});

/** The first frame of a run, of Continue or of a seek. `tables` replace some of the newest edition's. */
export const cut = (mode, { tables = {}, ...given } = {}) => ({
  ...frame(given),
  cut: true,
  config: { setup: { hero: "cat", mode } },
  catalogue: structuredClone({ ...catalogue, ...tables }),
});

/** Packs things by a generated layout. */
export const rows = ({ stride, ...offsets }, ...things) =>
  things.flatMap((thing) => {
    const row = Array(stride).fill(0);
    for (const [field, value] of Object.entries(thing)) row[offsets[field]] = value;
    return row;
  });

/** The game's own markup, in English, with canvases that take any drawing. */
export function openPage() {
  const page = readFileSync("web/odd-arms/index.html", "utf8");
  document.body.innerHTML = page.slice(page.indexOf("<body")).replace(/<script.*<\/script>/g, "");
  HTMLCanvasElement.prototype.getContext = function () {
    return new Proxy({ canvas: this }, { get: (pen, name) => pen[name] ?? (() => {}) });
  };
  document.fonts = { load: async () => [] };
  speak("en", en);
}
