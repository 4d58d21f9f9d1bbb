// Puts bones in each limb, ties the mesh to them, and finds how far they can turn.
import { clamp } from "../../kit/base/clamp.js";

/** @import { FlatMesh } from "./flat-mesh.js" */
/** @import { Limb } from "./find.js" */

/**
 * @typedef {object} Chain the bones of one limb, from the body outwards
 * @property {number} first the joint of its first bone. Joint 0 is the body
 * @property {number[][]} pivots x and y, in cells
 * @property {number[]} tip
 * @property {number} span cells over which one bone gives way to the next
 * @property {number[]} stiffest the most that each bone can turn without folding the mesh
 * @property {[clockwise: number, anticlockwise: number]} room how far the whole limb can turn before it meets the body
 * @property {[clockwise: number, anticlockwise: number]} elbowRoom the same, before it meets another limb
 */

const MOST_BONES = 4;
/** A bone is at least this many times as long as its limb is deep. */
const SLENDER = 1.7;
/** The share of a bone's length that stays rigid past the last one. */
const RIGID_END = 0.6;
/** At 1, the inside of a bend could be squeezed to nothing. */
const SQUEEZE = 0.9;
const WIDEST_TURN = 1.5;
const TURN_STEP = 0.1;

/**
 * A point's weights depend only on how far along paths it is from the body, so the mesh cannot tear.
 * @param {FlatMesh} mesh
 * @param {Limb[]} limbs
 * @param {number[]} trunk
 * @returns {{chains: Chain[], places: Float32Array, owner: Int32Array}} `places` has each point's place along its
 *   chain, from 0 in the body to the number of bones, and `owner` its chain, or -1
 */
export function skin(mesh, limbs, trunk) {
  const { x, y, depth } = mesh;
  const middles = [trunk, ...limbs.map(({ path, base }) => path.slice(0, base))];
  const owners = middles.flatMap((points, index) => points.map(() => index - 1));
  const { source } = mesh.spread(middles.flat().map((point) => [point, -depth[point]]));
  const owner = source.map((index) => owners[index] ?? -1);
  // Where two limbs touch, both hold still.
  const held = x.flatMap((_, point) =>
    owner[point] < 0 || mesh.around(point).some((near) => owner[near] !== owner[point]) ? point : [],
  );
  const out = mesh.spread(held.map((point) => [point, 0])).distance;

  const places = new Float32Array(mesh.count);
  let joints = 1;
  const chains = limbs.map(({ path }, index) => {
    const [middle, own] = [
      middles[index + 1],
      x.flatMap((_, point) => (owner[point] === index ? point : [])),
    ];
    const length = Math.max(1, ...own.map((point) => out[point]));
    const girth = middle.reduce((sum, point) => sum + depth[point], 0) / middle.length;
    const bones = clamp(Math.floor(length / (SLENDER * girth + 4) - RIGID_END), 1, MOST_BONES);
    const span = length / (bones + RIGID_END);
    for (const point of own) places[point] = Math.min(out[point] / span, bones);
    const bands = Array.from({ length: bones }, (_, bone) =>
      own.filter((point) => places[point] > bone && places[point] < bone + 1),
    );
    const pivots = bands.map((band) =>
      [x, y].map(
        (part) =>
          band.reduce((sum, point) => sum + part[point], part[middle[middle.length - 1]] / 100) /
          (band.length + 0.01),
      ),
    );
    const stiffest = bands.map((band, bone) => {
      const reach = band.map((point) => Math.hypot(x[point] - pivots[bone][0], y[point] - pivots[bone][1]));
      return (SQUEEZE * span) / Math.max(span, ...reach);
    });
    const moving = middle.filter((point) => places[point] >= 1);
    const others = middles.slice(1).flatMap((points, other) => (other === index ? [] : points));
    joints += bones;
    return {
      first: joints - bones,
      pivots,
      tip: [x[path[0]], y[path[0]]],
      span,
      stiffest,
      room: roomToTurn(mesh, moving, pivots[0], trunk),
      elbowRoom: roomToTurn(mesh, moving, pivots[0], others),
    };
  });
  return { chains, places, owner };
}

/**
 * @param {FlatMesh} mesh
 * @param {number[]} limb points along its middle
 * @param {number[]} pivot
 * @param {number[]} others points along the middle of something else
 * @returns {[number, number]}
 */
function roomToTurn({ x, y, depth }, limb, [pivotX, pivotY], others) {
  // Their discs overlap, so every other one will do.
  const [moving, obstacles] = [limb, others].map((points) => points.filter((_, at) => at % 2 === 0));
  const gapAt = (/** @type {number} */ angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    let least = Infinity;
    for (const point of moving) {
      const [right, up] = [x[point] - pivotX, y[point] - pivotY];
      const [toX, toY] = [pivotX + right * cos - up * sin, pivotY + right * sin + up * cos];
      for (const other of obstacles)
        least = Math.min(
          least,
          Math.sqrt((toX - x[other]) ** 2 + (toY - y[other]) ** 2) - depth[other] - depth[point],
        );
    }
    return least;
  };
  // Toys are round, so two parts can overlap a little from the front before they touch.
  const least = Math.min(0, gapAt(0)) - 3;
  const turn = (/** @type {number} */ way) => {
    let angle = 0;
    while (angle < WIDEST_TURN && gapAt(way * (angle + TURN_STEP)) >= least) angle += TURN_STEP;
    return angle;
  };
  return [turn(-1), turn(1)];
}
