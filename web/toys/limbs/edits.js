// A player's corrections of a drawing's limbs. Each gives a new list, in the pad's units.

/** @import { LimbEdit, LimbKind } from "./kinds.js" */

/** @typedef {{x: number, y: number}} Place */

/** Tips this near each other are one. */
const SAME_TIP = 20;

/** @type {(edits: LimbEdit[], place: Place) => LimbEdit[]} */
const without = (edits, { x, y }) => edits.filter((edit) => Math.hypot(edit.x - x, edit.y - y) > SAME_TIP);

/**
 * Adds a limb, or says what the one there is.
 * @type {(edits: LimbEdit[], tip: Place, kind: LimbKind | "none") => LimbEdit[]}
 */
export const withLimb = (edits, tip, kind) => [
  ...without(edits, tip),
  { x: Math.round(tip.x), y: Math.round(tip.y), kind },
];

/** @type {(edits: LimbEdit[], from: Place, to: Place, kind: LimbKind) => LimbEdit[]} */
export const withLimbMoved = (edits, from, to, kind) => withLimb(withLimb(edits, from, "none"), to, kind);
