import * as v from "valibot";
import { Store } from "../storage/store.js";

export const QUALITIES = /** @type {const} */ (["auto", "high", "low"]);
export const SPEEDS = [1, 0.85, 0.7, 0.5];

const table = v.record(v.string(), v.string());
const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** What the player has set, for all three games. `languages` and `sets` hold each game's choice, once made. */
export const settings = new Store("settings", {
  version: 1,
  schema: v.object({
    muted: v.boolean(),
    music: volume,
    effects: volume,
    quality: v.picklist(QUALITIES),
    shake: v.boolean(),
    numbers: v.boolean(),
    languages: v.record(v.string(), v.string()),
    sets: v.optional(v.record(v.string(), v.picklist(["detailed", "simple"])), {}),
    // The player's changes, by game and by kind of device, and what is printed on the keys that they chose.
    bindings: v.optional(v.record(v.string(), v.record(v.string(), table)), {}),
    keyCaps: v.optional(table, {}),
    speed: v.fallback(v.picklist(SPEEDS), 1),
    twoPresses: v.optional(v.boolean(), false),
    impacts: v.optional(v.boolean(), true),
  }),
  fresh: {
    muted: false,
    music: 0.6,
    effects: 0.9,
    quality: "auto",
    shake: true,
    numbers: true,
    languages: {},
    speed: 1,
  },
});

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const mayFlash = () => !reducedMotion.matches;
export const mayShake = () => settings.data.shake && !reducedMotion.matches;
export const mayImpact = () => settings.data.impacts && !reducedMotion.matches;
