// Turns the pixels of a drawing into a closed, plump mesh. It needs no DOM.

import { clamp } from "../../kit/base/clamp.js";
import { maskOf, sample } from "../raster/grid.js";
import { backOf, shadesOf, spread } from "./colours.js";
import { inflate } from "./inflate.js";
import { reliefOf } from "./relief.js";
import { silhouetteOf } from "./silhouette.js";
import { triangulate } from "./triangulate.js";

/** The side of the square that a drawing is moulded in, and the margin that leaves its limbs room to thicken. */
export const GRID = 256;
export const MARGIN = 13;

/** Relief fades out towards the rim, between these depths. */
const RELIEF = { from: 2, to: 13 };

/**
 * The mesh faces +Z, is about one unit across, and expects a texture with the front beside the back.
 * Undefined if nothing is painted. All the pictures are RGBA, and `GRID` square.
 * @param {Uint8ClampedArray} body the drawing without its stamps
 * @param {Uint8ClampedArray} stamps eyes in red, hats in green and mouths in blue
 * @param {boolean} [openGaps] as a drawing has it
 */
export function mould(body, stamps, openGaps) {
  const painted = maskOf(GRID * GRID, (at) => Math.max(body[4 * at + 3], stamps[4 * at + 3]) > 60);
  if (!painted.includes(1)) return undefined;
  const depth = silhouetteOf(painted, GRID, openGaps);
  const underpaint = spread(body, GRID);
  const parts = shadesOf(underpaint, depth, GRID);
  const { shade, ...relief } = reliefOf(parts.inset, stamps, GRID);
  const flat = triangulate(depth, GRID);
  const heights = inflate(flat);

  const count = heights.length;
  const position = new Float32Array(6 * count);
  const uv = new Float32Array(4 * count);
  for (const [face, gains] of [relief.front, relief.back].entries()) {
    for (let point = 0; point < count; point++) {
      const [x, y] = [flat.points[2 * point], flat.points[2 * point + 1]];
      const inward = (sample(depth, GRID, x, y) - RELIEF.from) / (RELIEF.to - RELIEF.from);
      const share = flat.rim[point] ? 0 : clamp(inward, 0, 1);
      const gain = sample(gains, GRID, x, y) * share * share * (3 - 2 * share);
      const z = Math.max(heights[point] + gain, heights[point] / 2) * (face ? -1 : 1);
      position.set([x / GRID - 0.5, 1 - y / GRID, z / GRID], 3 * (face * count + point));
      uv.set([(face + x / GRID) / 2, y / GRID], 2 * (face * count + point));
    }
  }
  const corners = new Uint32Array([
    ...flat.corners,
    ...flat.corners.toReversed().map((point) => point + count),
  ]);
  const normal = normalsOf(position, corners, flat.rim);
  return { position, normal, uv, corners, underpaint, shade, back: backOf(parts, depth, GRID) };
}

/**
 * Smoothed once more than usual, since gloss shows every ripple. The two faces share those of the rim.
 * @param {Float32Array} position
 * @param {Uint32Array} corners
 * @param {Uint8Array} rim
 */
function normalsOf(position, corners, rim) {
  /** @type {(add: (a: number, b: number, c: number, axis: number) => number) => Float32Array} */
  const gathered = (add) => {
    const sums = new Float32Array(position.length);
    for (let first = 0; first < corners.length; first += 3) {
      const a = 3 * corners[first];
      const b = 3 * corners[first + 1];
      const c = 3 * corners[first + 2];
      for (let axis = 0; axis < 3; axis++) {
        const part = add(a, b, c, axis);
        sums[a + axis] += part;
        sums[b + axis] += part;
        sums[c + axis] += part;
      }
    }
    for (let at = 0; at < sums.length; at += 3) {
      if (rim[(at / 3) % rim.length]) sums[at + 2] = 0;
      const size = Math.sqrt(sums[at] ** 2 + sums[at + 1] ** 2 + sums[at + 2] ** 2);
      for (let axis = 0; axis < 3; axis++) sums[at + axis] = size > 1e-12 ? sums[at + axis] / size : axis % 2;
    }
    return sums;
  };
  const faceted = gathered((a, b, c, axis) => {
    const u = (axis + 1) % 3;
    const v = (axis + 2) % 3;
    return (
      (position[b + u] - position[a + u]) * (position[c + v] - position[a + v]) -
      (position[b + v] - position[a + v]) * (position[c + u] - position[a + u])
    );
  });
  return gathered((a, b, c, axis) => faceted[a + axis] + faceted[b + axis] + faceted[c + axis]);
}
