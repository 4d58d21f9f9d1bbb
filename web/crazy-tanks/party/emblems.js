// What tells tanks and teams apart without colour. All are outlines on a grid of 24.
import { el } from "../../kit/ui/dom.js";
import { drawing } from "../../kit/ui/icons.js";
import { catalogue } from "../catalogue.js";
import { dot, STAR, solid } from "../ui/glyphs.js";
import { teamLetter } from "../ui/naming.js";

/** The emblem on each colour's flag. */
export const FLAGS = /** @type {Record<string, string>} */ ({
  green: dot(12, 12, 8),
  red: "M12 3l10 17H2z",
  violet: "M15 1 4 14h6.5L9 23 20 10h-6.5z",
  yellow: "M12 1.5 21 12l-9 10.5L3 12z",
  pink: "M12 21.5C-4 11 4-1.5 12 6.5c8-8 16 4.5 0 15",
  blue: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
});
/** By seat. */
export const COLOURS = catalogue.colours;

const SUN = `${dot(12, 12, 5.5)}M12 0l2 4.5h-4zm0 24-2-4.5h4zM0 12l4.5-2v4zm24 0-4.5 2v-4zM3.5 3.5l4.6 1.8-2.8 2.8zm17 17-4.6-1.8 2.8-2.8zm0-17-1.8 4.6-2.8-2.8zm-17 17 1.8-4.6 2.8 2.8z`;
const MOON = "M10.5 2A10.2 10.2 0 1 0 22 14.5 8.5 8.5 0 0 1 10.5 2";
/** By team. */
const TEAMS = [SUN, MOON, STAR];

/**
 * A seat's flag, which has its number beside the emblem.
 * @param {number} seat
 * @param {string} colour
 */
export const flag = (seat, colour = COLOURS[seat]) =>
  el("i", { class: "flag", "data-colour": colour }, String(seat + 1), drawing(solid(FLAGS[colour])));

/** @param {number} team one that has no sign, which only a setup from Python can name, shows a letter */
export const teamSign = (team) =>
  el(
    "i",
    { class: "team", "data-team": team },
    team in TEAMS ? drawing(solid(TEAMS[team])) : teamLetter(team),
  );
