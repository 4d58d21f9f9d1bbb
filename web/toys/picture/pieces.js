// Makes a figure of marks: closes its outlines, and leaves out specks, captions, frames and the table's edge.
import { areasOf, OUTSIDE } from "../raster/areas.js";
import { distanceTo } from "../raster/distance.js";
import { greatest } from "../raster/filters.js";
import { boxOf, inverted, maskOf, onBorder, patchesOf, total, withHoles } from "../raster/grid.js";
import { enclosing, hullOf, maskIn } from "../raster/hull.js";
import { passagesIn } from "../raster/passages.js";

/** @import { Box } from "../raster/grid.js" */

/** All lengths are in pixels. */
export const THICKENING = 3;
/** How much of that is taken off the figure's edge again. */
const TRIM = 1.5;
export const OUTLINE = { gap: 36, ratio: 2.6 };
const LINE_END = 26;
/** Other pieces belong to the figure if they are this large beside it and this near, or smaller and nearer. */
const PIECES = [
  { share: 0.2, within: 120 },
  { share: 0.004, within: 26 },
];
const STRIP = 42;
/** A sheet's edge is at least this long, and this share of it lies this near to four straight lines. */
const FRAME = { extent: 280, share: 0.9, within: 12 };
/** A whole figure has this share of all the marks' area, and spans this much of what it is drawn on. */
const WHOLE = { share: 0.6, span: 0.15 };

/** @param {Uint8Array} ink @param {number} width */
export function thickened(ink, width) {
  const { distance } = distanceTo(ink, width);
  return maskOf(ink.length, (at) => distance[at] <= THICKENING);
}

/**
 * @param {Pick<import("./ink.js").Ink, "mask" | "page">} ink
 * @param {number} width
 * @returns {{mask: Uint8Array, isWhole: boolean}} one that is not whole may be no more than an eye or a mouth
 */
export function figureOf({ mask, page }, width) {
  const thick = thickened(mask, width);
  const unframed = withoutFrames(thick, width);
  const framed = unframed && mainPiece(filledIn(unframed, width), width, page);
  return framed?.isWhole ? framed : mainPiece(filledIn(thick, width), width, page);
}

/**
 * @param {Uint8Array} lines
 * @param {number} width
 */
function filledIn(lines, width) {
  const isPassage = passagesIn(lines, width, { reach: LINE_END, swelling: THICKENING });
  const areas = areasOf(lines, width, { ...OUTLINE, isPassage });
  return maskOf(lines.length, (at) => areas[at] !== OUTSIDE);
}

/**
 * The edge of white paper on a white table, or of a window, is only a line: long, straight and on its own.
 * @param {Uint8Array} lines
 * @param {number} width
 * @returns {Uint8Array | undefined} undefined if there is none
 */
function withoutFrames(lines, width) {
  const { length } = lines;
  const { labels, sizes } = patchesOf(lines, width);
  const frames = sizes.map((size, label) => {
    if (size < 2 * THICKENING * FRAME.extent) return false;
    const line = maskOf(length, (at) => labels[at] === label);
    const { left, top, right, bottom } = /** @type {Box} */ (boxOf(line, width));
    if (Math.hypot(right - left, bottom - top) < FRAME.extent) return false;
    const within = maskIn(enclosing(hullOf(line, width), 4), width, length);
    const inner = greatest(within, width, FRAME.within, -1);
    return total(line.map((set, at) => set & inner[at])) < (1 - FRAME.share) * size;
  });
  return frames.includes(true) ? lines.map((set, at) => (frames[labels[at]] ? 0 : set)) : undefined;
}

/**
 * The largest piece, and those that belong to it.
 * @param {Uint8Array} filled
 * @param {number} width
 * @param {Uint8Array} [page]
 */
function mainPiece(filled, width, page) {
  const { length } = filled;
  const { labels, sizes } = patchesOf(filled, width);
  const atEdge = sizes.map(() => false);
  // A narrow strip of table passes for ink, but never reaches far in.
  const inward = sizes.map(() => 0);
  const margin =
    page &&
    distanceTo(
      maskOf(length, (at) => !page[at] || onBorder(at, width, length)),
      width,
    ).distance;
  const strip = Math.min(STRIP, Math.min(width, length / width) / 4);
  for (let at = 0; margin && at < length; at++) {
    if (margin[at] === 0) atEdge[labels[at]] = true;
    else if (margin[at] > strip) inward[labels[at]]++;
  }
  const worth = sizes.map((size, label) => (!atEdge[label] ? size : inward[label] < size / 6 ? 0 : size / 4));
  const main = worth.indexOf(Math.max(...worth));
  const body = maskOf(length, (at) => main && labels[at] === main);
  const [box, whole] = [boxOf(body, width), boxOf(page ?? new Uint8Array(length).fill(1), width)];
  if (!box || !whole) return { mask: body, isWhole: false };

  const { distance } = distanceTo(body, width);
  const apart = sizes.map(() => Infinity);
  for (let at = 0; at < length; at++) apart[labels[at]] = Math.min(apart[labels[at]], distance[at]);
  const kept = sizes.map(
    (size, label) =>
      worth[label] > 0 &&
      PIECES.slice(Number(atEdge[label])).some(
        ({ share, within }) => size > share * sizes[main] && apart[label] < within,
      ),
  );
  const span = Math.min(
    (box.right - box.left) / (whole.right - whole.left),
    (box.bottom - box.top) / (whole.bottom - whole.top),
  );
  const figure = withHoles(
    maskOf(length, (at) => kept[labels[at]]),
    width,
  );
  const depth = distanceTo(inverted(figure), width).distance;
  return {
    mask: maskOf(length, (at) => depth[at] > TRIM),
    isWhole: worth[main] > WHOLE.share * total(worth) && span > WHOLE.span,
  };
}
