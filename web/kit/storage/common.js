// What the records in localStorage and those in IndexedDB have in common.
import { warn } from "../base/warnings.js";

/** Begins every key and every database's name, which is how a backup finds them. */
export const PREFIX = "playbench:";

/** @param {string} key of a record that is about to be replaced, and that cannot be read */
export const setAsideKey = (key) => `${key}:set-aside:${Date.now()}`;

/** @param {string} key */
export const isSetAside = (key) => key.includes(":set-aside:");

/**
 * Storage may be blocked, and what it holds may be no JSON.
 * @template Value
 * @param {() => Value} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const storedText = (key) => attempt(() => localStorage.getItem(key));

/** @type {Set<string>} */
const done = new Set();

/** @param {string} matter */
const firstTime = (matter) => !done.has(matter) && done.add(matter);

/** Tells the player, once a visit, that progress cannot be kept. */
export function warnNotKept() {
  if (firstTime("notKept")) warn("notKept");
}

/**
 * Tells the player, once a visit, why saved progress does not show.
 * @param {string} key
 * @param {"newer" | "damaged"} fault
 */
export function warnUnreadable(key, fault) {
  if (firstTime(key)) warn(`record.${fault}`);
}

/** The sheets behind which nothing is being played. */
const BETWEEN_PLAY = ":is(#result, #paused, #settings)[open]";

/** Asks the browser not to evict the site's storage. Plain HTTP has no way to ask. */
export function askToPersist() {
  if (!firstTime("persist")) return;
  const ask = () => navigator.storage?.persist().catch(() => {});
  // Firefox alone puts the question to the player, in a box that stays over the page until it is answered.
  const mayAsk = () => !navigator.userAgent.includes("Firefox/") || document.querySelector(BETWEEN_PLAY);
  if (mayAsk()) return void ask();
  new MutationObserver((_, observer) => {
    if (!mayAsk()) return;
    observer.disconnect();
    ask();
  }).observe(document, { subtree: true, attributeFilter: ["open"] });
}
