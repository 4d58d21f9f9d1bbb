// Levels of detail that a model's file does not bring.
import { BufferAttribute } from "three";
import { simplify } from "./simplify.js";

export { ready } from "./simplify.js";

/** @import { Part } from "./bake.js" */

const TRIANGLES = { seen: 1100, shadow: 200 };
const FEWEST_TRIANGLES = 120;

/**
 * The same vertices in fewer triangles, followed by fewer still that only cast the shadow.
 * @param {Part} part
 * @param {Part} [crowd] which the result is never coarser than
 * @returns {Part}
 */
export function middleOf({ geometry, materials }, crowd) {
  const triangles = Math.max(TRIANGLES.seen, (crowd?.geometry.index?.count ?? 0) / 3);
  const seen = simplify(geometry, Uint32Array.from(geometry.index?.array ?? []), triangles);
  const shadow = simplify(geometry, seen, TRIANGLES.shadow);
  const middle = geometry.clone().setIndex(new BufferAttribute(Uint32Array.of(...seen, ...shadow), 1));
  middle.setDrawRange(0, seen.length);
  return { geometry: middle, materials, shadowFrom: seen.length };
}

/**
 * A part in a share of its triangles.
 * @param {Part} part
 * @param {number} share
 * @returns {Part}
 */
export function thinned({ geometry, materials }, share) {
  const corners = Uint32Array.from(geometry.index?.array ?? []);
  const fewer = simplify(geometry, corners, Math.max(FEWEST_TRIANGLES, (share * corners.length) / 3));
  return { geometry: geometry.clone().setIndex(new BufferAttribute(fewer, 1)), materials };
}
