// Lifts a figure from its ground. It needs no DOM.

import { clamp } from "../../kit/base/clamp.js";
import { areasOf, OUTSIDE } from "../raster/areas.js";
import { depthIn, distanceTo } from "../raster/distance.js";
import {
  blurred,
  boxOf,
  greatest,
  gridOf,
  maskOf,
  onBorder,
  patchesOf,
  total,
  withHoles,
} from "../raster/grid.js";
import { Refusal } from "../refusal.js";
import { groundOf } from "./background.js";
import { rulingsOf } from "./rulings.js";

/** @import { Picture } from "./background.js" */

/** The longer side that pictures are brought to, which the lengths here assume. */
export const SIDE = 600;

/** How much a channel must differ from the ground to be ink, and to carry a line on: less on clean paper. */
const INK = { sure: 0.16, faint: 0.11, faintest: 0.03 };
const THICKENING = 3;
/** How deep the figure's edge is drawn over. */
const EDGE = THICKENING + 3;
/** A figure with a smaller share of ink is drawn in fine lines. */
const FINE_LINES = 0.45;
const OUTLINE = { gap: 36, ratio: 2.6 };
/** Other pieces belong to the figure if they are this large beside it, or smaller and near. */
const PIECE = { large: 0.2, small: 0.004, near: 26 };
const STRIP = 42;
const LEAST_SHARE = 0.003;
const MOST_SHARE = 0.93;

/**
 * The same picture, clear outside the figure, and with its paper white. Throws a `Refusal` if there is none.
 * @param {Picture} picture
 * @returns {Picture & {data: Uint8ClampedArray<ArrayBuffer>}}
 */
export function lift(picture) {
  const { data, width, height } = picture;
  const length = width * height;
  const clear = maskOf(length, (at) => data[4 * at + 3] < 128);
  const border = maskOf(length, (at) => onBorder(at, width, length));
  const cutOut = total(border.map((set, at) => set & clear[at])) > total(border) / 3;
  const opaque = data.map((value, at) => 255 + ((value - 255) * data[at | 3]) / 255);
  const { ink, colours, page } = cutOut
    ? { ink: clear.map((set) => 1 - set), colours: opaque, page: undefined }
    : inkOn({ data: opaque, width, height });

  const { distance, nearest } = distanceTo(ink, width);
  const thick = maskOf(length, (at) => distance[at] <= THICKENING);
  const areas = areasOf(thick, width, OUTLINE);
  const filled = maskOf(length, (at) => areas[at] !== OUTSIDE);
  // A cut-out that is more than an outline has chosen its own holes.
  const figure = cutOut && total(ink) > total(filled) / 2 ? ink : mainPiece(filled, width, page);
  const share = total(figure) / length;
  if (share < LEAST_SHARE || share > MOST_SHARE) throw new Refusal("noFigure");

  // A cut-out's clear pixels were made white, which must not show at its edge.
  const pixels = new Uint32Array(colours.buffer);
  if (figure === ink) pixels.set(pixels.map((_, at) => pixels[nearest[at]]));
  else outline(colours, ink, figure, width);
  const soft = blurred(figure, width, 2);
  for (let at = 0; at < length; at++) colours[4 * at + 3] = 255 * (0.5 + 4 * (soft[at] - 0.5));
  return { data: colours, width, height };
}

/**
 * Gives the figure's edge the colour of the line beside it, which also mends the line's gaps,
 * and makes fine lines bold enough to be read on a toy.
 * @param {Uint8ClampedArray} colours RGBA, which are changed
 * @param {Uint8Array} ink
 * @param {Uint8Array} figure
 * @param {number} width
 */
function outline(colours, ink, figure, width) {
  const { length } = ink;
  const depth = depthIn(figure, width);
  const fine = total(ink) < FINE_LINES * total(figure);
  // The strongest ink near the edge counts the most.
  const weights = gridOf(length, (at) => {
    const strength = 1.05 - Math.min(colours[4 * at], colours[4 * at + 1], colours[4 * at + 2]) / 255;
    return ink[at] && depth[at] > 0 ? strength ** 4 * (depth[at] < EDGE + 4 ? 1 : 0.01) : 0;
  });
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
      const share = near[at] > 1e-7 ? clamp(EDGE - depth[at], 0, 1) : 0;
      colours[4 * at + channel] = share
        ? inside[at] + (sums[at] / near[at] - inside[at]) * share
        : inside[at];
    }
  }
}

/** @param {Picture} picture opaque */
function inkOn(picture) {
  const { data, width } = picture;
  const { colour, page } = groundOf(picture);
  const { length } = page;
  const means = colour.map((grid) => total(grid) / length);
  // On a dark or coloured ground, the figure's colours are its own.
  const paper = Math.min(...means) > 0.55 * Math.max(...means) && Math.max(...means) > 70;
  const contrast = gridOf(length, (at) => {
    let most = 0;
    for (let channel = 0; page[at] && channel < 3; channel++) {
      const ground = colour[channel][at];
      const darker = ground - data[4 * at + channel];
      most = Math.max(most, paper ? Math.max(darker, -darker / 2) / (ground + 1) : Math.abs(darker) / 255);
    }
    return most;
  });
  const rulings = rulingsOf(contrast, page, width);
  const smooth = blurred(
    contrast.map((value, at) => (rulings[at] ? 0 : value)),
    width,
    1,
    1,
  );
  const grain = quantile(smooth, 0.6);
  // What is left of printed lines would pass for faint pencil.
  const ruled = rulings.includes(1);
  const faint = ruled ? INK.faint : Math.min(INK.faintest + 3 * grain, INK.faint);
  const marked = maskOf(length, (at) => smooth[at] > faint);
  // A pencil line skips over the paper's grain.
  const { labels, sizes } = patchesOf(ruled ? marked : greatest(marked, width, 2), width);
  const sure = sizes.map(() => 0);
  for (let at = 0; at < length; at++) if (smooth[at] > INK.sure) sure[labels[at]]++;

  const ink = maskOf(length, (at) => marked[at] && sure[labels[at]] >= 4);
  const typical = quantile(
    contrast.filter((_, at) => ink[at]),
    0.7,
  );
  const boost = clamp(0.75 / typical, 1, 3);

  const colours = new Uint8ClampedArray(data);
  for (let at = 0; paper && at < length; at++) {
    // The paper's grain goes, and pale pencil gains strength.
    const strength = rulings[at] ? 0 : boost * clamp((2 * contrast[at]) / faint - 1.2, 0, 1);
    for (let channel = 0; channel < 3; channel++) {
      const share = Math.min(data[4 * at + channel] / (colour[channel][at] + 1), 1);
      colours[4 * at + channel] = strength ? 255 * share ** strength : 255;
    }
  }
  return { ink, colours, page };
}

/**
 * The value that a share of a grid's lie below, from a sample of them.
 * @param {Float32Array} values
 * @param {number} share
 */
function quantile(values, share) {
  const some = gridOf(Math.ceil(values.length / 13), (at) => values[13 * at]).sort();
  return some[Math.floor(share * some.length)] ?? 1;
}

/**
 * The largest piece and those that belong to it, without specks, captions and the table's edge.
 * @param {Uint8Array} filled
 * @param {number} width
 * @param {Uint8Array} [page]
 */
function mainPiece(filled, width, page) {
  const { length } = filled;
  const { labels, sizes } = patchesOf(filled, width);
  const atEdge = sizes.map(() => false);
  for (let at = 0; page && at < length; at++) {
    if (!page[at] || onBorder(at, width, length)) atEdge[labels[at]] = true;
  }
  // A narrow strip of table passes for ink, but never reaches far in.
  const inward = sizes.map(() => 0);
  for (let at = STRIP * width; at < length - STRIP * width; at++) {
    if (at % width >= STRIP && at % width < width - STRIP) inward[labels[at]]++;
  }
  const room = Math.min(width, length / width) > 4 * STRIP;
  const worth = sizes.map((size, label) => {
    if (!atEdge[label]) return size;
    return room && inward[label] < size / 6 ? 0 : size / 4;
  });
  const main = worth.reduce((best, value, label) => (value > worth[best] ? label : best), 0);
  const body = maskOf(length, (at) => main && labels[at] === main);
  if (!boxOf(body, width)) return body;
  const { distance } = distanceTo(body, width);
  const kept = sizes.map(
    (size, label) => label === main || (!atEdge[label] && size > PIECE.large * sizes[main]),
  );
  for (let at = 0; at < length; at++) {
    if (distance[at] < PIECE.near && worth[labels[at]] && sizes[labels[at]] > PIECE.small * sizes[main])
      kept[labels[at]] = true;
  }
  return withHoles(
    maskOf(length, (at) => kept[labels[at]]),
    width,
  );
}
