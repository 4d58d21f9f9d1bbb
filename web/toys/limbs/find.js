// Finds a toy's limbs. From its thickest point, paths grow to whatever lies farthest from those so far.
import { greatestAt } from "./flat-mesh.js";

/** @import { FlatMesh } from "./flat-mesh.js" */
/** @import { LimbEdit, LimbKind } from "./kinds.js" */

/**
 * @typedef {object} Branch
 * @property {number[]} path points along the middle, from a tip to the thickest point
 * @property {number[]} along the path's length at each
 * @property {LimbKind} [kind] the player's word
 */

/** @typedef {Branch & {end: number, base: number}} Limb the indices of its hand or foot, and of where it enters the body */

export const MOST_LIMBS = 14;
/** In cells, as are the lengths below: how far a tip sticks out of all that is found already. */
const LEAST_REACH = 12;
const LEAST_LENGTH = 15;
/** Two tips this near to their fork are fingers of one hand. */
const FINGER = 40;
/** Two paths this near each other are one, however thin the flesh. */
const NEAR = 5;
/** How near the toy, or a limb's tip, an edit must lie. */
const EDIT_REACH = 16;
const ADDED_LENGTH = 34;
const HALF_A_HAND = 14;
/** A cap or a corner of the body is deeper at its base than this share of its length. */
const STOUTEST = 0.68;
/** The body goes on while it is this thick beside its last fork, and beside the branch's usual girth. */
const BODY = { ofFork: 0.62, ofBranch: 1.35 };

/**
 * @param {FlatMesh} mesh
 * @param {LimbEdit[]} edits in the mesh's cells
 * @returns {{limbs: Limb[], trunk: number[]}} `trunk` has the points along the middle of the rest
 */
export function findLimbs(mesh, edits) {
  const root = greatestAt(mesh.depth);
  const branches = growBranches(mesh, root, edits);
  const limbs = branches.flatMap((branch) => {
    const fork = Math.min(branch.path.length - 1, ...branches.map((other) => forkOf(mesh, branch, other)));
    const base = baseOf(mesh, branch, fork);
    const length = branch.along[base];
    if (branch.kind) {
      const least = branch.along.findLastIndex((gone) => gone <= ADDED_LENGTH);
      return { ...branch, end: 0, base: length < LEAST_LENGTH ? least : base };
    }
    if (length < LEAST_LENGTH || mesh.depth[branch.path[base]] >= STOUTEST * length) return [];
    const end = branch.along.findLastIndex((gone) => gone <= Math.min(HALF_A_HAND, length / 3));
    const [x, y] = [mesh.x[branch.path[end]], mesh.y[branch.path[end]]];
    const removed = edits.some(
      (edit) => edit.kind === "none" && Math.hypot(edit.x - x, edit.y - y) < EDIT_REACH,
    );
    return removed ? [] : { ...branch, end, base };
  });
  const inLimbs = new Set(limbs.flatMap(({ path, base }) => path.slice(0, base)));
  // A branch that goes on past a limb's tip is a part of that limb.
  const rest = branches.flatMap(({ path }) =>
    path.slice(path.findLastIndex((point) => inLimbs.has(point)) + 1),
  );
  return { limbs: limbs.filter(({ base }) => base > 0), trunk: [...new Set([root, ...rest])] };
}

/**
 * @param {FlatMesh} mesh
 * @param {number} root
 * @param {LimbEdit[]} edits
 */
function growBranches(mesh, root, edits) {
  const { depth } = mesh;
  const { previous } = mesh.spread([[root, 0]], { cost: (point) => 1 / (depth[point] + 1) ** 2 });
  const { distance } = mesh.spread([[root, -depth[root]]]);
  const reach = (/** @type {number} */ tip) => {
    const [path, along] = [[tip], [0]];
    for (let point = tip; previous[point] >= 0; point = previous[point]) {
      path.push(previous[point]);
      along.push(along[along.length - 1] + mesh.apart(point, previous[point]));
    }
    mesh.spread(
      path.map((point) => [point, -depth[point]]),
      { distance },
    );
    return { path, along };
  };
  /** @type {Branch[]} */
  const branches = edits.flatMap(({ x, y, kind }) => {
    const gaps = mesh.x.map((across, point) => -Math.hypot(across - x, mesh.y[point] - y));
    const tip = greatestAt(gaps);
    return kind !== "none" && gaps[tip] > -EDIT_REACH ? { ...reach(tip), kind } : [];
  });
  for (let tries = 0; tries < 3 * MOST_LIMBS && branches.length < MOST_LIMBS; tries++) {
    const tip = greatestAt(distance);
    if (distance[tip] < LEAST_REACH) break;
    const branch = reach(tip);
    /** @type {(one: Branch, other: Branch) => boolean} */
    const forksSoon = (one, other) => one.along[forkOf(mesh, one, other)] < FINGER;
    if (!branches.some((other) => forksSoon(branch, other) && forksSoon(other, branch)))
      branches.push(branch);
  }
  return branches.slice(0, MOST_LIMBS);
}

/**
 * The first index of a branch at which another runs through the same flesh.
 * @param {FlatMesh} mesh
 * @param {Branch} branch
 * @param {Branch} other
 */
function forkOf(mesh, branch, other) {
  if (branch === other) return Infinity;
  return branch.path.findIndex((point) =>
    other.path.some((near) => mesh.apart(point, near) <= Math.max(0.7 * mesh.depth[point], NEAR)),
  );
}

/**
 * @param {FlatMesh} mesh
 * @param {Branch} branch
 * @param {number} fork
 */
function baseOf(mesh, { path }, fork) {
  const depths = path.slice(0, fork + 1).map((point) => mesh.depth[point]);
  const usual = depths.toSorted((a, b) => a - b)[Math.floor(fork / 2)];
  const thick = Math.max(BODY.ofFork * depths[fork], BODY.ofBranch * usual);
  let last = fork;
  while (last > 0 && depths[last - 1] >= thick) last--;
  const body = path.slice(last);
  return path.findIndex((point) => body.some((inner) => mesh.apart(point, inner) <= mesh.depth[inner]));
}
