// What a bot can see, do and call, for the reference and the editor's completions.
import { addWords } from "../../kit/words/language.js";
import en from "./descriptions/en.js";
import uk from "./descriptions/uk.js";
import entries from "./entries.js";

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {string} type Python's name for it
 * @property {string} about the key of its description's words
 * @property {Key[]} [keys] of the dict, or of each item of the list
 */
/** @typedef {{name: string, parameters: string[], about: string}} Call */
/** @typedef {{view: Key[], commands: Call[], functions: Call[]}} Reference */

addWords({ en, uk });

/** @type {(game: import("../types.js").GameName) => Reference} */
export const referenceOf = (game) => entries[game];
