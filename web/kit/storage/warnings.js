// What the player hears about storage, once a visit.
import { warn } from "../base/warnings.js";

/** @type {Set<string>} */
const told = new Set();

/** @type {(words: string, matter?: string) => void} */
function warnOnce(words, matter = words) {
  if (!told.has(matter)) warn(words);
  told.add(matter);
}

export const warnNotKept = () => warnOnce("notKept");

/** @type {(key: string, fault: import("./format.js").Fault) => void} */
export const warnUnreadable = (key, fault) => warnOnce(`record.${fault}`, key);
