// What a limb can be, and a player's correction of one.

/** An `ear` is anything that flops, such as an antenna. */
export const LIMB_KINDS = /** @type {const} */ (["leg", "arm", "tail", "ear", "head"]);

/** @typedef {typeof LIMB_KINDS[number]} LimbKind */

/** @typedef {{x: number, y: number, kind: LimbKind | "none"}} LimbEdit a limb ends there, or with `none` does not */
