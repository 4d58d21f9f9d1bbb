import * as v from "valibot";
import { Store } from "../storage/store.js";

export const QUALITIES = /** @type {const} */ (["auto", "high", "low"]);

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
  }),
  fresh: {
    muted: false,
    music: 0.6,
    effects: 0.9,
    quality: "auto",
    shake: true,
    numbers: true,
    languages: {},
  },
});

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const mayFlash = () => !reducedMotion.matches;
export const mayShake = () => settings.data.shake && !reducedMotion.matches;
