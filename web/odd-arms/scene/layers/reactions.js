/** @import { Event } from "../../protocol.js" */
/** @import { Effect } from "../effects/effects.js" */

/** @typedef {{[Kind in Event["kind"]]?: Effect | ((event: Event & {kind: Kind}) => Effect)}} Reactions */

/**
 * Plays an effect for each event that has one: at the event's place and radius, or else on the hero.
 * @param {import("../battle.js").Seat} seat
 * @param {Reactions} table
 * @returns {import("../../modes/layer.js").Layer}
 */
export const reactions = ({ effects, hero }, table) => ({
  onEvent(event) {
    const entry = /** @type {Effect | ((event: Event) => Effect) | undefined} */ (table[event.kind]);
    if (!entry) return;
    const reach = ("radius" in event && event.radius) || 1;
    effects.play(typeof entry === "function" ? entry(event) : entry, "x" in event ? event : hero, reach);
  },
});
