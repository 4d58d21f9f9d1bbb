// The page's words. An element with `data-say="key"` shows them, and one with `data-label="key"` is named by them.
import { mark, write } from "./text.js";

/** @typedef {Record<string, string>} Words */

/** Not read back from `<html lang>`, which a browser changes when it translates the page. */
let spokenCode = "";
/** @type {Words} */
let words = {};
/** @type {Record<string, Words>} those that came later with their code, by language */
const added = {};
/** @type {(() => void)[]} */
const watchers = [];
/** @type {(words: Words, key: string) => string | undefined} */
let lookUp = (spoken, key) => spoken[key];

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] fill the `{name}` gaps
 */
export function say(key, values) {
  const text = lookUp(words, key) ?? key;
  return values ? text.replace(/\{(\w+)\}/g, (_, name) => String(values[name])) : text;
}

/**
 * @param {string} code for `<html lang>`
 * @param {Words} spoken
 */
export function speak(code, spoken) {
  words = { ...spoken, ...added[code] };
  document.documentElement.lang = spokenCode = code;
  rewrite();
}

/** @param {typeof lookUp} adapter gives each key's words from now on, as the player's settings need them */
export function adaptWords(adapter) {
  lookUp = adapter;
  if (spokenCode) rewrite();
}

function rewrite() {
  for (const element of document.querySelectorAll("[data-say], [data-label]")) translate(element);
  for (const watcher of watchers) watcher();
}

/**
 * Adds the words of a part that loads when it is first wanted. Call it before making that part's elements.
 * @param {Record<string, Words>} languages by `<html lang>` code
 */
export function addWords(languages) {
  for (const [code, more] of Object.entries(languages)) added[code] = { ...added[code], ...more };
  Object.assign(words, languages[spokenCode]);
}

/** @param {Element} element */
export function translate(element) {
  const text = element.getAttribute("data-say");
  const label = element.getAttribute("data-label");
  if (text) write(element, say(text));
  if (label) mark(element, "aria-label", say(label));
}

/** @param {() => void} watcher rewrites text that a script put together */
export function onLanguage(watcher) {
  watchers.push(watcher);
}
