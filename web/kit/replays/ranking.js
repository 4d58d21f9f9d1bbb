// Which of two results is the better.

/** @import { Result } from "../rules/protocol.js" */

/**
 * A figure as a challenge carries it.
 * @param {number} figure
 */
export const rounded = (figure) => Math.round(figure * 100) / 100;

/**
 * Above 0 if the first is the better, and 0 for a tie.
 * @param {string[]} rankedBy
 * @param {Result["figures"]} first
 * @param {Result["figures"]} second
 */
export function compare(rankedBy, first, second) {
  return rankedBy.map((name) => rounded(first[name] ?? 0) - rounded(second[name] ?? 0)).find(Boolean) ?? 0;
}
