// Convex outlines round masks. A hull is a list of x and y, counter-clockwise as the screen shows it.
import { polygonArea, polygonHull } from "d3-polygon";

/** @typedef {[number, number][]} Hull */

/**
 * Empty for an empty mask.
 * @param {Uint8Array} mask
 * @param {number} width
 * @returns {Hull}
 */
export function hullOf(mask, width) {
  /** @type {Hull} */
  const ends = [];
  for (let y = 0; y * width < mask.length; y++) {
    const row = mask.subarray(y * width, (y + 1) * width);
    const [left, right] = [row.indexOf(1), row.lastIndexOf(1) + 1];
    if (left >= 0) ends.push([left, y], [right, y], [left, y + 1], [right, y + 1]);
  }
  return polygonHull(ends) ?? [];
}

/** @param {Hull} hull */
export const areaOf = (hull) => (hull.length ? polygonArea(hull) : 0);

/**
 * The cells whose middles lie inside a hull.
 * @param {Hull} hull
 * @param {number} width
 * @param {number} length
 */
export function maskIn(hull, width, length) {
  const mask = new Uint8Array(length);
  for (let y = 0.5; y * width < length; y++) {
    let [left, right] = [width, 0];
    for (const [index, [fromX, fromY]] of hull.entries()) {
      const [toX, toY] = hull[(index + 1) % hull.length];
      if (fromY < y === toY < y) continue;
      const x = Math.round(fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY));
      [left, right] = [Math.min(left, x), Math.max(right, x)];
    }
    mask.fill(1, (y - 0.5) * width + left, (y - 0.5) * width + right);
  }
  return mask;
}

/**
 * A polygon of so many corners round a hull. Edges give way to their neighbours, those that add least first,
 * so rounded corners become sharp again.
 * @param {Hull} hull
 * @param {number} corners four or more
 */
export function enclosing(hull, corners) {
  const kept = [...hull];
  while (kept.length > corners) {
    const options = kept.map((_, index) => {
      const [a, b, c, d] = [0, 1, 2, 3].map((ahead) => kept[(index + ahead) % kept.length]);
      const [inX, inY, outX, outY] = [b[0] - a[0], b[1] - a[1], d[0] - c[0], d[1] - c[1]];
      const far = ((c[0] - b[0]) * outY - (c[1] - b[1]) * outX) / (inX * outY - inY * outX);
      const corner = /** @type {Hull[0]} */ ([b[0] + far * inX, b[1] + far * inY]);
      return {
        index,
        corner,
        added: far >= 0 && far < Infinity ? Math.abs(polygonArea([b, corner, c])) : Infinity,
      };
    });
    const { index, corner } = options.reduce((best, option) => (option.added < best.added ? option : best));
    kept[(index + 1) % kept.length] = corner;
    kept.splice((index + 2) % kept.length, 1);
  }
  return kept;
}

/**
 * How much of a polygon round it a hull fills. With four corners, a disc has 0.79 and a sheet nearly 1.
 * @param {Hull} hull
 * @param {number} corners
 */
export const angularity = (hull, corners) => areaOf(hull) / areaOf(enclosing(hull, corners));
