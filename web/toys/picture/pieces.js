// Makes a figure of marks: closes its outlines, and leaves out specks, captions, frames and the table's edge.
import { areasOf, OUTSIDE } from "../raster/areas.js";
import { distanceTo } from "../raster/distance.js";
import { greatest } from "../raster/filters.js";
import { borderOf, boxOf, inverted, maskOf, patchesOf, total, withHoles } from "../raster/grid.js";
import { enclosing, hullOf, maskIn } from "../raster/hull.js";
import { passagesIn } from "../raster/passages.js";

/** @import { Box } from "../raster/grid.js" */

/** All lengths are in pixels. */
export const THICKENING = 3;
/** Some of that is taken off again, unless the figure spans this much of the picture and it hardly shows. */
const LARGE = 0.85;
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
  const pieces = patchesOf(filled, width);
  const { labels, sizes } = pieces;
  const worth = page ? worthOf(pieces, page, width) : sizes;
  const main = worth.indexOf(Math.max(...worth));
  const body = maskOf(length, (at) => main && labels[at] === main);
  const box = boxOf(body, width);
  if (!box) return { mask: body, isWhole: false };

  const reach = sizes.map((size, label) => {
    const rules = worth[label] === size ? PIECES : worth[label] > 0 ? PIECES.slice(1) : [];
    return label === main ? 0 : (rules.find(({ share }) => size > share * sizes[main])?.within ?? 0);
  });
  const kept = sizes.map((_, label) => label === main);
  const distance = reach.some(Boolean) && distanceTo(body, width).distance;
  for (let at = 0; distance && at < length; at++)
    if (distance[at] < reach[labels[at]]) kept[labels[at]] = true;
  const figure = withHoles(
    maskOf(length, (at) => kept[labels[at]]),
    width,
  );

  const whole = (page && boxOf(page, width)) ?? { left: 0, top: 0, right: width, bottom: length / width };
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const span = Math.min(across / (whole.right - whole.left), down / (whole.bottom - whole.top));
  const large = Math.max(across, down) > LARGE * Math.max(width, length / width);
  return {
    mask: large ? figure : new Uint8Array(greatest(figure, width, 1, -1)),
    isWhole: worth[main] > WHOLE.share * total(worth) && span > WHOLE.span,
  };
}

/**
 * Each piece's size, or less if it reaches the page's edge.
 * @param {ReturnType<typeof patchesOf>} pieces
 * @param {Uint8Array} page
 * @param {number} width
 */
function worthOf({ labels, sizes }, page, width) {
  const edge = inverted(page);
  for (const at of borderOf(width, page.length)) edge[at] = 1;
  const atEdge = sizes.map(() => false);
  for (let at = 0; at < page.length; at++) if (edge[at] && labels[at]) atEdge[labels[at]] = true;
  if (!atEdge.includes(true)) return sizes;
  // A narrow strip of table passes for ink, but never reaches far in.
  const strip = Math.min(STRIP, Math.min(width, page.length / width) / 4);
  const { distance } = distanceTo(edge, width);
  const inward = sizes.map(() => 0);
  for (let at = 0; at < page.length; at++) if (distance[at] > strip) inward[labels[at]]++;
  return sizes.map((size, label) => (!atEdge[label] ? size : inward[label] < size / 6 ? 0 : size / 4));
}
