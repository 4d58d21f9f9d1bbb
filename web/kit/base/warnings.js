// How a layer with no screen of its own, such as storage or input, gets a word to the player.

/** @type {string[]} those given before anything could show them */
const waiting = [];
/** @type {(key: string) => void} */
let show = (key) => void waiting.push(key);

/** @param {string} key of its words */
export const warn = (key) => show(key);

/** @param {(key: string) => void} listener shows each warning, the earlier ones included */
export function onWarning(listener) {
  show = listener;
  for (const key of waiting.splice(0)) listener(key);
}
