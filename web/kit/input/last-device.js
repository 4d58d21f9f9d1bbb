// What the player has in hand, so that hints and on-screen controls can follow it.
import { isTyping } from "./focus.js";

/** @typedef {"keys" | "mouse" | "touch" | "pad"} DeviceKind */

/** @type {DeviceKind} */
let last = matchMedia("(pointer: coarse)").matches ? "touch" : "mouse";
/** @type {((kind: DeviceKind) => void)[]} */
const watchers = [];

/** @param {PointerEvent} event */
export const pointerDevice = ({ pointerType }) => (pointerType === "mouse" ? "mouse" : "touch");

/** @param {DeviceKind} kind */
export function noteDevice(kind) {
  if (kind === last) return;
  last = kind;
  for (const watcher of watchers) watcher(kind);
}

/** @param {(kind: DeviceKind) => void} watcher called now, and whenever the player takes up another kind */
export function watchDevice(watcher) {
  watchers.push(watcher);
  watcher(last);
}

addEventListener("pointerdown", (event) => noteDevice(pointerDevice(event)));
// A phone's own keyboard, and its volume buttons, send keys too.
addEventListener("keydown", (event) => {
  if (event.code && !event.code.includes("Volume") && !isTyping(event)) noteDevice("keys");
});
