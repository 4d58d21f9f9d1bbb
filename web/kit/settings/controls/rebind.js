import { controlsFor } from "../../input/bindings.js";
import { withChanges } from "../bindings.js";

/** @typedef {Record<string, string>} Table */

/** Keys that the browser or the menus need. */
export const isReservedKey = (/** @type {string} */ code) =>
  /^(|Unidentified|Tab|CapsLock|NumLock|ScrollLock|ContextMenu|PrintScreen|Fn|F\d+|(Meta|OS|Control|Alt|Audio|Media|Browser|Volume).*)$/.test(
    code,
  );

/**
 * Puts a control in the place of an action's first. An action that would be left with none gets that one.
 * @param {Table} defaults
 * @param {Table} changes the player's so far
 * @param {string} action
 * @param {string} control
 * @returns {Table} all of the player's changes
 */
export function rebind(defaults, changes, action, control) {
  const table = withChanges(defaults, changes);
  const [old] = controlsFor(table, action);
  if (old === control) return changes;
  const other = table[control];
  const swaps = other && other !== action && controlsFor(table, other).length === 1;
  const replaced = { [control]: action, ...(old && { [old]: swaps ? other : "" }) };
  return { ...replaced, ...changes, ...replaced };
}
