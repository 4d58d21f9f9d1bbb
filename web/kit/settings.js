import { Store } from "./store.js";

export const QUALITIES = /** @type {const} */ (["auto", "high", "low"]);

/**
 * @typedef {object} Settings
 * @property {boolean} muted
 * @property {number} music from 0 to 1
 * @property {number} effects from 0 to 1
 * @property {typeof QUALITIES[number]} quality
 * @property {boolean} shake
 * @property {boolean} numbers
 * @property {Record<string, string>} languages each game's, once the player has chosen
 */

/** @type {Settings} */
const FRESH = {
  muted: false,
  music: 0.6,
  effects: 0.9,
  quality: "auto",
  shake: true,
  numbers: true,
  languages: {},
};

/** What the player has set, for all three games. */
export const settings = new Store("settings", {
  version: 1,
  fresh: FRESH,
  valid: (data) =>
    [data.muted, data.shake, data.numbers].every((flag) => typeof flag === "boolean") &&
    [data.music, data.effects].every((volume) => Number.isFinite(volume) && volume >= 0 && volume <= 1) &&
    QUALITIES.includes(data.quality) &&
    Object.values(data.languages).every((code) => typeof code === "string"),
});

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const mayFlash = () => !reducedMotion.matches;
export const mayShake = () => settings.data.shake && !reducedMotion.matches;
