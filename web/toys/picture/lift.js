// Lifts a figure from a picture, looking closer until it fills the view. It needs no DOM.
import { clamp } from "../../kit/base/clamp.js";
import { boxOf, total } from "../raster/grid.js";
import { FileRefusal } from "../refusal.js";
import { isLineArt } from "./colouring.js";
import { findFigure } from "./find.js";
import { withTaps } from "./taps.js";

/** @import { Box } from "../raster/grid.js" */
/** @import { Picture } from "./regions.js" */

/**
 * @typedef {object} Source a picture of any size
 * @property {number} width
 * @property {number} height
 * @property {(view: Box, width: number, height: number) => Picture} render scales a part of it
 */

/**
 * @typedef {object} Edits the player's corrections. All places and views are in shares of the source's sides.
 * @property {Box} crop
 * @property {{x: number, y: number, keep: boolean}[]} taps on the figure if `keep`, and else on background
 */

/**
 * @typedef {object} Cutout
 * @property {Box} view
 * @property {Picture} picture of the view
 * @property {import("./ink.js").Ink} ink
 * @property {Uint8Array} mask
 * @property {boolean} lineArt
 */

/** The longer side that a view is brought to, which the lengths in this folder assume. */
const SIDE = 600;
const MOST_LOOKS = 3;
/** What spans less of the view than this is looked at again, with this much room on each side. */
const CLOSER = { sheet: 0.8, figureOnSheet: 0.64, figure: 0.5, room: 0.16 };
const LEAST_SHARE = 0.003;
const MOST_SHARE = 0.93;

/**
 * Throws a `FileRefusal` if there is no figure.
 * @param {Source} source
 * @param {Edits} edits
 * @returns {Cutout}
 */
export function lift(source, { crop, taps }) {
  /** @type {Cutout | undefined} */
  let cutout;
  /** @type {Box | undefined} */
  let view = crop;
  for (let look = 0; view && look < MOST_LOOKS; look++) {
    const picture = pictureOf(source, view);
    const tapped = tapsIn(view, picture, taps).flatMap(({ at, keep }) => (keep ? [] : at));
    const found = findFigure(picture, tapped);
    if (!found) break;
    const { ink, mask } = found;
    const share = total(mask) / mask.length;
    if (share > LEAST_SHARE && share < MOST_SHARE) {
      const lineArt = ink.on === "paper" || isLineArt(ink.mask, mask, picture.width);
      // A cut-out that is more than lines has chosen its own holes.
      cutout = { view, picture, ink, lineArt, mask: ink.on === "nothing" && !lineArt ? ink.mask : mask };
    }
    view = nextView(view, crop, picture, found);
  }
  const tapped = cutout && withTaps(cutout, tapsIn(cutout.view, cutout.picture, taps));
  if (!tapped?.mask.includes(1)) throw new FileRefusal("noFigure");
  return tapped;
}

/**
 * @param {Source} source
 * @param {Box} view
 */
function pictureOf(source, view) {
  const sides = [source.width * (view.right - view.left), source.height * (view.bottom - view.top)];
  const [width, height] = sides.map((side) => Math.max(16, Math.round((side * SIDE) / Math.max(...sides))));
  return source.render(view, width, height);
}

/**
 * Round the sheet or the figure, or wider if the last look cut the figure off. Undefined if this one will do.
 * @param {Box} view
 * @param {Box} crop
 * @param {Picture} picture
 * @param {import("./find.js").Found} found
 * @returns {Box | undefined}
 */
function nextView(view, crop, { width, height }, { sheet, mask, isWhole }) {
  const spanOf = (/** @type {Box} */ box) => Math.max(box.right - box.left, box.bottom - box.top) / SIDE;
  /** @type {(box: Box, room: number) => Box} */
  const round = ({ left, top, right, bottom }, room) => {
    const across = (/** @type {number} */ x) =>
      clamp(view.left + ((view.right - view.left) * x) / width, crop.left, crop.right);
    const down = (/** @type {number} */ y) =>
      clamp(view.top + ((view.bottom - view.top) * y) / height, crop.top, crop.bottom);
    return {
      left: across(left - room),
      top: down(top - room),
      right: across(right + room),
      bottom: down(bottom + room),
    };
  };
  // Thin lines on a distant sheet are seen only in part, so the sheet comes first.
  if (sheet && !isWhole && spanOf(sheet) < CLOSER.sheet) return round(sheet, 0);
  const box = boxOf(mask, width);
  if (!box) return undefined;
  const cutOff =
    (box.left === 0 && view.left > crop.left) ||
    (box.top === 0 && view.top > crop.top) ||
    (box.right === width && view.right < crop.right) ||
    (box.bottom === height && view.bottom < crop.bottom);
  if (cutOff) return round(box, SIDE);
  const small = spanOf(box) < (sheet ? CLOSER.figureOnSheet : CLOSER.figure);
  return small ? round(box, CLOSER.room * SIDE * spanOf(box)) : undefined;
}

/**
 * Those that lie in a view, by their pixels.
 * @param {Box} view
 * @param {Picture} picture
 * @param {Edits["taps"]} taps
 */
function tapsIn({ left, top, right, bottom }, { width, height }, taps) {
  return taps
    .filter(({ x, y }) => x >= left && x < right && y >= top && y < bottom)
    .map(({ x, y, keep }) => ({
      at:
        Math.floor(((y - top) / (bottom - top)) * height) * width +
        Math.floor(((x - left) / (right - left)) * width),
      keep,
    }));
}
