// The page's words. An element with `data-say="key"` shows them, and one with `data-label="key"` is named by them.

/** @typedef {Record<string, string>} Words */

/** @type {Words} */
let words = {};
/** @type {(() => void)[]} */
const watchers = [];

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values] fill the `{name}` gaps
 */
export function say(key, values = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {string} code for `<html lang>`
 * @param {Words} spoken
 */
export function speak(code, spoken) {
  words = spoken;
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll("[data-say], [data-label]")) translate(element);
  for (const watcher of watchers) watcher();
}

/** @param {Element} element */
export function translate(element) {
  const text = element.getAttribute("data-say");
  const label = element.getAttribute("data-label");
  if (text) element.textContent = say(text);
  if (label) element.setAttribute("aria-label", say(label));
}

/** @param {() => void} watcher rewrites text that a script put together */
export function onLanguage(watcher) {
  watchers.push(watcher);
}
