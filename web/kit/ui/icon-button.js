import { onTap } from "../input/tap.js";
import { el } from "./dom.js";

/**
 * @param {Element} picture
 * @param {string} label the key of its words
 * @param {() => void} action
 */
export function iconButton(picture, label, action) {
  const button = el("button", { type: "button", class: "icon-button", "data-label": label }, picture);
  onTap(button, action);
  return button;
}
