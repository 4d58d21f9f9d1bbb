// The kit's words, for the files that must speak before a page's own have loaded.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WEB } from "../layout.js";

const FOLDER = join(WEB, "kit/words");
const LANGUAGE_FILE = /^([a-z]{2}(?:-[A-Z][a-z]+)?)\.js$/;

/**
 * By language, then by key.
 * @param {string[]} keys
 * @param {string[]} [codes] every language of the kit's, unless given
 */
export async function kitWords(keys, codes = allCodes()) {
  /** @type {Record<string, Record<string, string>>} */
  const languages = {};
  for (const code of codes) {
    const file = join(FOLDER, `${code}.js`);
    const words = (await import(pathToFileURL(file).href)).default;
    const missing = keys.find((key) => !words[key]);
    if (missing) throw new Error(`${file} lacks "${missing}", which the build needs.`);
    languages[code] = Object.fromEntries(keys.map((key) => [key, words[key]]));
  }
  return languages;
}

const allCodes = () => readdirSync(FOLDER).flatMap((name) => name.match(LANGUAGE_FILE)?.[1] ?? []);
