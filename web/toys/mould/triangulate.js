// Covers a silhouette in flat triangles.
import Delaunator from "delaunator";
import { clamp } from "../../kit/base/clamp.js";
import { sample } from "../raster/grid.js";
import { evenly, lengthOf, trace } from "../raster/trace.js";

/**
 * @typedef {object} Triangulation
 * @property {number[]} points x and y in turn, in cells
 * @property {number[]} corners three points to a triangle
 * @property {Uint8Array} rim which points lie on its edge
 */

const POINTS = 5800;
const RIM_POINTS = 760;
const RIM_SPACING = { least: 2.2, most: 4 };
const LEAST_SPACING = 1.8;
/** The toy is steepest at its rim, so rows of points follow it at these depths. */
const ROWS = [0.3, 1.2, 2.7];

/**
 * @param {Float32Array} depth
 * @param {number} side
 * @returns {Triangulation}
 */
export function triangulate(depth, side) {
  const depthAt = (/** @type {number} */ x, /** @type {number} */ y) => sample(depth, side, x, y);
  const rings = trace(depth, side, 0).filter((ring) => lengthOf(ring) > 8);
  const around = rings.reduce((sum, ring) => sum + lengthOf(ring), 0);
  const step = clamp(around / RIM_POINTS, RIM_SPACING.least, RIM_SPACING.most);
  const outlines = rings.map((ring) => evenly(ring, step));
  const points = outlines.flat(2);
  const outlined = points.length / 2;

  for (const outline of outlines) {
    for (const [index, [x, y]] of outline.entries()) {
      const [[fromX, fromY], [toX, toY]] = [
        outline.at(index - 1) ?? [],
        outline[(index + 1) % outline.length],
      ];
      // The tracer keeps the inside on its left.
      const along = Math.hypot(toX - fromX, toY - fromY) || 1;
      for (const row of ROWS) {
        const [inX, inY] = [x + ((toY - fromY) * row) / along, y - ((toX - fromX) * row) / along];
        if (depthAt(inX, inY) > 0.62 * row) points.push(inX, inY);
      }
    }
  }

  const inner = Math.max(...ROWS) + 1.1;
  const area = depth.filter((value) => value > inner).length;
  const spacing = Math.max(
    LEAST_SPACING,
    Math.sqrt(area / 0.866 / Math.max(POINTS - points.length / 2, 1500)),
  );
  for (let row = 0; row * spacing * 0.866 < side; row++) {
    const y = row * spacing * 0.866;
    for (let x = ((row % 2) * spacing) / 2; x < side; x += spacing)
      if (depthAt(x, y) > inner) points.push(x, y);
  }

  const { triangles } = new Delaunator(points);
  const corners = [];
  for (let first = 0; first < triangles.length; first += 3) {
    const [a, b, c] = [triangles[first], triangles[first + 1], triangles[first + 2]];
    const middle = (/** @type {number} */ axis) =>
      (points[2 * a + axis] + points[2 * b + axis] + points[2 * c + axis]) / 3;
    // One between outline points alone lies outside, or would have no thickness.
    if (Math.max(a, b, c) >= outlined && depthAt(middle(0), middle(1)) > -0.5) corners.push(a, b, c);
  }
  return withRim(points, corners);
}

/**
 * Drops the points that no triangle uses, and finds those on an edge that only one does.
 * @param {number[]} all
 * @param {number[]} cornersOfAll
 * @returns {Triangulation}
 */
function withRim(all, cornersOfAll) {
  const places = new Int32Array(all.length / 2).fill(-1);
  /** @type {number[]} */
  const points = [];
  const corners = cornersOfAll.map((point) => {
    if (places[point] < 0) places[point] = points.push(all[2 * point], all[2 * point + 1]) / 2 - 1;
    return places[point];
  });
  const count = points.length / 2;
  const unpaired = new Set();
  for (const [place, from] of corners.entries()) {
    const to = corners[place % 3 === 2 ? place - 2 : place + 1];
    if (!unpaired.delete(to * count + from)) unpaired.add(from * count + to);
  }
  const rim = new Uint8Array(count);
  for (const edge of unpaired) rim[edge % count] = 1;
  return { points, corners, rim };
}
