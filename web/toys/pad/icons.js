import { button } from "../../kit/ui/dom.js";
import { drawing } from "../../kit/ui/icons.js";

const PATHS = {
  fill: "M9 3l9 9-6.5 6.5a1.5 1.5 0 0 1-2 0l-5.5-5.5a1.5 1.5 0 0 1 0-2L10.5 4.5M4 12.5h13.5M20 15.5c-2.6 3.4-1.2 4.8 0 4.8s2.6-1.4 0-4.8",
  eraser:
    "M9 20l-5-5a1.5 1.5 0 0 1 0-2l9-9a1.5 1.5 0 0 1 2 0l5.5 5.5a1.5 1.5 0 0 1 0 2L12 20zM8 9l7.5 7.5M12 20h9",
  stamp: "M12 3a9 9 0 1 0 .01 0M9 9v1.5M15 9v1.5M8 14.2a4.6 4.6 0 0 0 8 0",
  undo: "M8 5L3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M16 5l4.5 4.5L16 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  mirror: "M12 3v2.5M12 9v2M12 14v2M12 19v2M8.5 7v11H3zM15.5 7v11H21z",
  clear: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  outlines: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3.2 3.2 0 1 0 .01 0",
  crop: "M7 3v14h14M3 7h14v14",
  limbs: "M12 3a2.2 2.2 0 1 0 .01 0M12 8v6M5 7.5l7 2.5 7 1.5M12 14l-5 7M12 14l4.5 2.5V21",
  leg: "M8 3v12l-1.5 5H19c0-3-3.5-3.5-5.5-5V3",
  arm: "M8 21v-4l-4-5 1.5-1.5L8 13V5M11.5 11V3.5M15 11V4.5M18.5 7.5V15L16 18v3",
  tail: "M4 20c9 1 15-4 15-10 0-7-9-7-9-2 0 3.5 4.5 3.5 4.5 1",
  ear: "M8 20C3 10 4 3.5 6.5 3.5S10 11 10.5 17h3C14 11 15 3.5 17.5 3.5S21 10 16 20",
  head: "M12 3.5a8 8 0 1 0 .01 0M9 10v1M15 10v1M9.5 14.5a3.5 3.5 0 0 0 5 0",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "M6 6l12 12M18 6L6 18",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) => drawing(`<path d="${PATHS[name]}"/>`);

/** @param {number} width of a pen, on the pad */
export const squiggle = (width) =>
  drawing(`<path d="M4 16C8 3 11 9 12 12s4 9 8-4" stroke-width="${0.8 + width / 6}"/>`);

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} press
 */
export const iconButton = (name, label, press) =>
  button({ class: `icon-button ${name}`, "data-label": label }, press, icon(name));
