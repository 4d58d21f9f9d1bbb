import { say } from "../../../kit/words/language.js";

/** @type {Record<import("../../types.js").GameName, string[]>} the telling ones first */
export const FIGURES = {
  "odd-arms": ["survived", "kills", "score"],
  "crazy-tanks": ["dealt", "armour", "shots"],
};

/** @param {string} figure */
export const figureName = (figure) => say(`figure.${figure}`);

/**
 * Such as `1:07.3`, since a bot decides ten times a second.
 * @param {number} seconds
 */
export function preciseTime(seconds) {
  const tenths = Math.floor(seconds * 10 + 1e-6);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}
