import { LodBatch } from "../../kit/models/lod-batch.js";
import { distantPaint } from "./land/distant-material.js";
import { colours } from "./sky/daylight.js";

/** Metres from the eye. */
const ROUGH_BEYOND = { crate: 200, others: 110 };

/**
 * Copies of a slot's model in the island's light, which fade into its haze.
 * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
 * @param {string} slot
 * @param {import("../../kit/models/batch.js").BatchOptions & {roughBeyond?: number}} [options]
 */
export const islandBatch = (modelSlots, slot, options) =>
  new LodBatch(modelSlots, slot, {
    detail: "crowd",
    lowPaint: distantPaint,
    light: colours.onModels.value,
    // A crate is told by its markings.
    roughBeyond: ROUGH_BEYOND[slot.startsWith("crate") ? "crate" : "others"],
    ...options,
  });
