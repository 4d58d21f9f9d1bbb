// The emotes, drawn here so that they look the same on every device.
import { el } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { drawing } from "../../ui/icons.js";

/** @import { Face } from "../protocol.js" */

const INK = "#0f3b42";
const solid = (/** @type {string} */ path, fill = INK) => `<path d="${path}" fill="${fill}" stroke="none"/>`;
/** @type {(x: number, y: number, radius: number, fill?: string) => string} */
const spot = (x, y, radius, fill = INK) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="none"/>`;
/** @param {number} x */
const star = (x) => `M${x} 6.2l1 2 2.2.3-1.6 1.5.4 2.2-2-1-2 1 .4-2.2-1.6-1.5 2.2-.3z`;
/** @type {(colour: string, features: string) => string} */
const head = (colour, features) =>
  `<g stroke="${INK}" stroke-width="1.4"><circle cx="12" cy="12" r="10.8" fill="${colour}"/>${features}</g>`;

const GOLD = "#ffd45e";
const TEAR = "#2fa9e6";

/** @type {Record<Face, string>} */
const FACES = {
  wave: head(GOLD, `${spot(8.4, 9.6, 1.4)}<path d="M13.8 10q1.8-1.8 3.6 0M7.2 14q4.8 5 9.6 0"/>`),
  clap: head("#6ee7c0", solid(`${star(7.8)}${star(16.2)}M7.5 14h9a4.5 4.6 0 0 1-9 0`)),
  laugh: head(
    GOLD,
    '<path d="M6 7.5l3.4 1.7L6 10.8M18 7.5l-3.4 1.7L18 10.8"/>' +
      solid("M6 13h12a6 6.5 0 0 1-12 0") +
      solid("M8.8 18q3.2-3.2 6.4 0-3.2 2.2-6.4 0", "#ff8393"),
  ),
  gasp: head(
    "#c9b8ff",
    spot(8, 9, 2.7, "#fff") +
      spot(16, 9, 2.7, "#fff") +
      spot(8, 9, 1.2) +
      spot(16, 9, 1.2) +
      spot(12, 16.4, 2.7),
  ),
  cry: head(
    "#b5e6ff",
    solid("M6.4 10.5h2.8v10l-2.8-1.3zM14.8 10.5h2.8v8.7l-2.8 1.3z", TEAR) +
      '<path d="M5.5 10.2q2.5 1 4.5-1.2M18.5 10.2q-2.5 1-4.5-1.2"/>' +
      solid("M9.6 17a2.4 3.2 0 0 1 4.8 0z"),
  ),
  fume: head(
    "#ff8a66",
    spot(8.4, 11, 1.3) +
      spot(15.6, 11, 1.3) +
      '<path d="M5.8 7.3l4.7 2.2M18.2 7.3l-4.7 2.2M8.3 17q3.7-3.4 7.4 0"/>',
  ),
};

/** @param {Face} face */
export const emoteIcon = (face) => drawing(FACES[face]);

/** @param {(face: Face) => void} onPick */
export function emoteRow(onPick) {
  const faces = /** @type {Face[]} */ (Object.keys(FACES));
  const buttons = faces.map((face) => iconButton(emoteIcon(face), `online.face.${face}`, () => onPick(face)));
  return el("div", { class: "emotes", role: "group", "data-label": "online.emotes" }, ...buttons);
}
