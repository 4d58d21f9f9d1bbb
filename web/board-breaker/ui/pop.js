import { mayFlash } from "../../kit/settings/settings.js";

/**
 * Swells an element for a moment.
 * @param {HTMLElement} element
 * @param {Keyframe} peak
 */
export function pop(element, peak) {
  if (mayFlash()) element.animate([{ ...peak, offset: 0.25 }], { duration: 420, easing: "ease-out" });
}
