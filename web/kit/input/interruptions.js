/**
 * Runs `leave` when the player's attention goes elsewhere: another window or another tab.
 * @param {(event: Event) => void} leave
 */
export function onLeaving(leave) {
  addEventListener("blur", leave);
  document.addEventListener("visibilitychange", (event) => document.hidden && leave(event));
}

/**
 * Runs `letGo` whenever the end of a press may never arrive.
 * @param {(event: Event) => void} letGo
 */
export function onInterruption(letGo) {
  onLeaving(letGo);
  matchMedia("(orientation: portrait)").addEventListener("change", letGo);
}
