// Applies the player's corrections to a figure. A tap takes the area round it, as a paint bucket would.
import { areasOf, OUTSIDE } from "../raster/areas.js";
import { greatest } from "../raster/filters.js";
import { maskOf, patchesOf, withHoles } from "../raster/grid.js";
import { OUTLINE, THICKENING, thickened } from "./pieces.js";

/** @import { Cutout } from "./lift.js" */

/** Colours nearer than this in RGB are one patch. */
const ALIKE = 48;
/** What a tap leaves of this share of the largest piece is a crumb. */
const CRUMB = 0.01;

/**
 * @param {Cutout} cutout
 * @param {{at: number, keep: boolean}[]} taps
 * @returns {Cutout}
 */
export function withTaps(cutout, taps) {
  if (taps.length === 0) return cutout;
  const { ink, picture } = cutout;
  const { width } = picture;
  const areas = areasOf(thickened(ink.mask, width), width, OUTLINE);
  let { mask } = cutout;
  for (const { at, keep } of taps) {
    if (Boolean(mask[at]) === keep) continue;
    /** @type {ArrayLike<number>} */
    let area;
    if (areas[at] > OUTSIDE) area = maskOf(areas.length, (cell) => areas[cell] === areas[at]);
    else if (ink.mask[at]) area = greatest(patchAt(picture, at), width, THICKENING + 2);
    else continue;
    // An outline is brought back with all that it encloses, and an area with its lines.
    if (keep)
      area = withHoles(new Uint8Array(greatest(area, width, ink.mask[at] ? 0 : 3 * THICKENING)), width);
    mask = mask.map((set, cell) => (area[cell] ? Number(keep) : set));
    if (!keep) mask = withoutCrumbs(mask, width);
  }
  return { ...cutout, mask };
}

/**
 * The pixels round one that have about its colour.
 * @param {import("./regions.js").Picture} picture
 * @param {number} seed
 */
function patchAt({ data, width }, seed) {
  const [red, green, blue, alpha] = data.subarray(4 * seed, 4 * seed + 4);
  const alike = maskOf(
    data.length / 4,
    (at) =>
      Math.hypot(
        data[4 * at] - red,
        data[4 * at + 1] - green,
        data[4 * at + 2] - blue,
        data[4 * at + 3] - alpha,
      ) < ALIKE,
  );
  const { labels } = patchesOf(alike, width);
  return maskOf(labels.length, (at) => labels[at] === labels[seed]);
}

/**
 * @param {Uint8Array} mask
 * @param {number} width
 */
function withoutCrumbs(mask, width) {
  const { labels, sizes } = patchesOf(mask, width);
  const least = CRUMB * Math.max(...sizes);
  return maskOf(mask.length, (at) => sizes[labels[at]] > least);
}
