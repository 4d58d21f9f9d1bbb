import { depthIn, distanceTo } from "../raster/distance.js";
import { blurred, greatest } from "../raster/filters.js";
import { gridOf, maskOf, patchesOf, peak } from "../raster/grid.js";

/** The least half-width of a limb, in cells: on a figure that is all limbs, and beside a plump body. */
const LIMB = { alone: 9.5, besideBody: 3.4 };
const PLUMP_DEPTH = 54;
/** The half-width of the thinnest neck that smoothing leaves whole. */
const NECK = 2.2;
const STRUT = 4.5;
const LEAST_HOLE = 30;
/** The narrowest gap that is kept open, and how much of a wider one is. */
const GAP = { least: 3, kept: 6 };

/**
 * The shape to mould: one piece, with a smooth edge and no limb too thin to see.
 * @param {Uint8Array} painted
 * @param {number} side
 * @param {boolean} [openGaps] whether a limb stops thickening before it meets what lies beside it
 * @returns {Float32Array} how far inside it each cell lies
 */
export function silhouetteOf(painted, side, openGaps) {
  const drawn = depthIn(painted, side);
  const plump = Math.min(peak(drawn) / PLUMP_DEPTH, 1) ** 2;
  const limb = LIMB.alone + (LIMB.besideBody - LIMB.alone) * plump;
  const lacking = greatest(drawn, side, Math.ceil(limb) + 2).map((girth) =>
    Math.max(0, limb - Math.max(girth, 0)),
  );
  const growth = blurred(lacking, side, 2);
  // Blurring a ridge lowers it, so the depth is measured again before it is smoothed.
  const gaps = openGaps ? gapsIn(painted, side) : undefined;
  const solid = maskOf(drawn.length, (at) => drawn[at] + (gaps?.[at] ? 0 : growth[at]) > 0);
  thickenHairs(solid, side);
  joinPieces(solid, side);
  plugPinholes(solid, side);
  return blurred(depthIn(solid, side), side, 1, 4).map((depth) => depth + 0.3);
}

/**
 * A strip down the middle between any two parts that face each other, such as a raised arm and a head.
 * @param {Uint8Array} painted
 * @param {number} side
 */
function gapsIn(painted, side) {
  const { distance, nearest } = distanceTo(painted, side);
  /** @type {(at: number, next: number) => boolean} */
  const parts = (at, next) => {
    const [one, other] = [nearest[at], nearest[next]];
    const apart = Math.hypot(
      (one % side) - (other % side),
      Math.floor(one / side) - Math.floor(other / side),
    );
    return apart > GAP.least && apart > 0.9 * (distance[at] + distance[next]);
  };
  const middles = maskOf(
    painted.length,
    (at) =>
      distance[at] > 0 && distance[at] < LIMB.alone + GAP.kept && (parts(at, at + 1) || parts(at, at + side)),
  );
  const fromMiddle = distanceTo(middles, side).distance;
  return maskOf(painted.length, (at) => fromMiddle[at] < GAP.kept / 2);
}

/**
 * @param {Uint8Array} solid
 * @param {number} side
 */
function coreOf(solid, side) {
  const { distance } = distanceTo(
    solid.map((set) => 1 - set),
    side,
  );
  return maskOf(solid.length, (at) => distance[at] - 0.5 > NECK);
}

/**
 * A line that runs close by a thick part has not grown with the others.
 * @param {Uint8Array} solid
 * @param {number} side
 */
function thickenHairs(solid, side) {
  const { distance } = distanceTo(coreOf(solid, side), side);
  const hairs = maskOf(solid.length, (at) => solid[at] && distance[at] > NECK + 2);
  if (!hairs.includes(1)) return;
  const reach = distanceTo(hairs, side).distance;
  solid.set(maskOf(solid.length, (at) => solid[at] || reach[at] <= NECK + 1));
}

/**
 * Adds the shortest struts that make all the pieces one. Two that barely touch count as apart.
 * @param {Uint8Array} solid
 * @param {number} side
 */
function joinPieces(solid, side) {
  const core = coreOf(solid, side);
  const { labels, sizes } = patchesOf(core, side);
  if (sizes.length <= 2) return;
  const { distance, nearest } = distanceTo(core, side);
  const struts = [];
  for (let at = 0; at < solid.length - side; at++) {
    for (const next of (at + 1) % side ? [at + 1, at + side] : [at + side]) {
      const [from, to] = [nearest[at], nearest[next]];
      if (labels[from] !== labels[to]) struts.push({ from, to, length: distance[at] + distance[next] });
    }
  }
  let groups = sizes.map((_, label) => label);
  const lines = new Uint8Array(solid.length);
  for (const { from, to, length } of struts.sort((a, b) => a.length - b.length)) {
    const [one, other] = [groups[labels[from]], groups[labels[to]]];
    if (one === other) continue;
    groups = groups.map((group) => (group === other ? one : group));
    const steps = Math.ceil(length) + 1;
    for (let step = 0; step <= steps; step++) {
      const between = (/** @type {number} */ a, /** @type {number} */ b) =>
        Math.round(a + ((b - a) * step) / steps);
      lines[
        between(Math.floor(from / side), Math.floor(to / side)) * side + between(from % side, to % side)
      ] = 1;
    }
  }
  const reach = distanceTo(lines, side).distance;
  solid.set(gridOf(solid.length, (at) => solid[at] || Number(reach[at] <= STRUT)));
}

/**
 * @param {Uint8Array} solid
 * @param {number} side
 */
function plugPinholes(solid, side) {
  const { labels, sizes } = patchesOf(
    solid.map((set) => 1 - set),
    side,
  );
  solid.set(maskOf(solid.length, (at) => sizes[labels[at]] < LEAST_HOLE));
}
