import { newId } from "../base/id.js";

/** Begins every key and every database's name, which is how a backup finds them. */
export const PREFIX = "playbench:";

/** The database of what restores have replaced. */
export const RESTORES = "private:restores";

const SET_ASIDE = ":set-aside:";

/**
 * A place of its own for a record that cannot be read, and that is about to be replaced.
 * @param {string} key
 */
export const setAsideKey = (key) => `${key}${SET_ASIDE}${Date.now()}-${newId()}`;

/**
 * @param {string} key
 * @param {string} [original] the key that it must have had
 */
export const isSetAside = (key, original = "") => key.includes(original + SET_ASIDE);
