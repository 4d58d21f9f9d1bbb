// Gives a figure that has been found its colours and a soft edge.
import { depthIn, distanceTo } from "../raster/distance.js";
import { blurred, greatest } from "../raster/filters.js";
import { gridOf, inverted, peak, total } from "../raster/grid.js";
import { THICKENING } from "./pieces.js";

/** @import { Ink } from "./ink.js" */

/** How deep the figure's edge is drawn over. */
const EDGE = THICKENING + 2;
/** A figure with a smaller share of ink is drawn in fine lines. */
const FINE_LINES = 0.45;
/** Half the width of the widest line that is no patch of colour. */
const LINE = 9;
/** Lines that are lighter than this would be lost on white. */
const PALE = 150;
const DARKENED = 90;

/**
 * Whether marks are only lines, as chalk's are, and not patches of colour.
 * @param {Uint8Array} ink
 * @param {Uint8Array} figure
 * @param {number} width
 */
export function isLineArt(ink, figure, width) {
  const within = ink.map((set, at) => set & figure[at]);
  return total(within) < total(figure) / 2 || peak(distanceTo(inverted(within), width).distance) < LINE;
}

/**
 * RGBA, which is clear outside the figure.
 * @param {import("./lift.js").Cutout} cutout
 */
export function coloured({ ink, mask, picture: { width }, lineArt }) {
  const colours = ink.colours();
  if (ink.on !== "paper" && lineArt) putOnWhite(colours, ink, mask);
  if (ink.on === "nothing" && !lineArt) {
    // What was transparent has no colour, and must not show at the edge.
    const [pixels, { nearest }] = [new Uint32Array(colours.buffer), distanceTo(ink.mask, width)];
    pixels.set(pixels.map((_, at) => pixels[nearest[at]]));
  } else {
    // Only the figure's own rows, and those that its soft edge reaches.
    const start = Math.max(Math.floor(mask.indexOf(1) / width) - 4, 0) * width;
    const end = (Math.floor(mask.lastIndexOf(1) / width) + 5) * width;
    const rows = { mask: ink.mask.subarray(start, end), strength: ink.strength.subarray(start, end) };
    outline(colours.subarray(4 * start, 4 * end), rows, mask.subarray(start, end), width);
  }
  const soft = blurred(mask, width, 2);
  for (let at = 0; at < mask.length; at++) colours[4 * at + 3] = 255 * (0.5 + 4 * (soft[at] - 0.5));
  return colours;
}

/**
 * Lines from a blackboard or a dark theme keep their hue, and become dark enough to be seen.
 * @param {Uint8ClampedArray} colours RGBA, which are changed
 * @param {Ink} ink
 * @param {Uint8Array} figure
 */
function putOnWhite(colours, { strength }, figure) {
  for (let at = 0; at < figure.length; at++) {
    const [red, green, blue] = [colours[4 * at], colours[4 * at + 1], colours[4 * at + 2]];
    const [grey, light] = [Math.min(red, green, blue), 0.3 * red + 0.6 * green + 0.1 * blue];
    const pale = Math.min(Math.max((light - DARKENED) / (PALE - DARKENED), 0), 1);
    for (let channel = 0; channel < 3; channel++) {
      const dark = (colours[4 * at + channel] - 0.85 * pale * grey) * (1 - 0.2 * pale);
      colours[4 * at + channel] = 255 + (dark - 255) * strength[at];
    }
  }
}

/**
 * Gives the figure's edge the colour of the line beside it, which also mends the line's gaps,
 * and makes fine lines bold enough to be read on a toy.
 * @param {Uint8ClampedArray} colours RGBA, which are changed
 * @param {Pick<Ink, "mask" | "strength">} ink
 * @param {Uint8Array} figure
 * @param {number} width
 */
function outline(colours, { mask, strength }, figure, width) {
  const { length } = figure;
  const depth = depthIn(figure, width);
  const fine = total(mask.map((set, at) => set & figure[at])) < FINE_LINES * total(figure);
  // The strongest ink near the edge counts the most.
  const weights = gridOf(length, (at) =>
    mask[at] && depth[at] > 0 ? (strength[at] + 0.05) ** 4 * (depth[at] < EDGE + 4 ? 1 : 0.01) : 0,
  );
  const near = blurred(weights, width, 9);
  for (const channel of [0, 1, 2]) {
    const own = gridOf(length, (at) => colours[4 * at + channel]);
    const inside = fine ? blurred(greatest(own, width, 1, -1), width, 1, 1) : own;
    const sums = blurred(
      own.map((value, at) => value * weights[at]),
      width,
      9,
    );
    for (let at = 0; at < length; at++) {
      const share = near[at] > 1e-7 ? Math.min(Math.max(EDGE - depth[at], 0), 1) : 0;
      colours[4 * at + channel] = share
        ? inside[at] + (sums[at] / near[at] - inside[at]) * share
        : inside[at];
    }
  }
}
