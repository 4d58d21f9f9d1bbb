// Turns, centres and scales a model as its slot expects.
import { Box3, BufferGeometry, MathUtils, Matrix3, Matrix4, Mesh, Vector3 } from "three";
import { MeshSurfaceSampler } from "three/addons/math/MeshSurfaceSampler.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { fit } from "../../web/kit/models/fit.js";
import { FileRefusal } from "../../web/toys/refusal.js";

/** @typedef {keyof typeof BEARINGS} Facing */

/**
 * @typedef {object} Lie
 * @property {string} name
 * @property {Facing} ahead where its front must be
 * @property {"flat" | "corner" | "pointing" | "thin end ahead" | "upright"} lies
 * @property {number | null} turret how high a tank's barrel joins it
 */

/** @typedef {SlotShape & Lie} Slot */

const QUARTER = Math.PI / 2;
const BEARINGS = { "+x": QUARTER, "+z": 0, "-x": -QUARTER, "-z": -Math.PI };
const TRIPO_FACES = "+x";
const SAMPLES = 20_000;
const HULL_STRETCH = { least: 0.7, most: 1.5 };

/** @type {(axis: "X" | "Y" | "Z", angle: number) => Matrix4} */
const about = (axis, angle) => new Matrix4()[`makeRotation${axis}`](angle);
/** @type {(points: Vector3[], matrix: Matrix4) => Vector3[]} */
const moved = (points, matrix) => points.map((point) => point.clone().applyMatrix4(matrix));
const boxOf = (/** @type {Vector3[]} */ points) => new Box3().setFromPoints(points);
const spanOf = (/** @type {Vector3[]} */ points) => boxOf(points).getSize(new Vector3());
const middleOf = (/** @type {Vector3[]} */ points) => boxOf(points).getCenter(new Vector3());
const meanOf = (/** @type {Vector3[]} */ points) =>
  points.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(points.length);

/**
 * @param {BufferGeometry[]} shapes
 * @param {Slot} slot
 * @param {Facing | null} facing the side that the file's front is on. Without it, a barrel's or a shell's is its thin end.
 */
export function placing(shapes, slot, facing) {
  const { vertices, samples } = pointsOn(shapes);
  const turn = about("Y", BEARINGS[slot.ahead] - BEARINGS[facing ?? TRIPO_FACES]);
  const faced = moved(samples, turn);
  turn.premultiply(slot.lies === "thin end ahead" ? alongX(faced, facing !== null) : settled(faced, slot));
  const points = moved([...vertices, ...samples], turn);
  return (slot.anchor === "joint" ? seated(points, slot) : fitted(points, slot)).multiply(turn);
}

/**
 * Even samples too, since a mesh's own vertices crowd round its details.
 * @param {BufferGeometry[]} shapes
 */
function pointsOn(shapes) {
  const bare = shapes.map(({ attributes, index }) =>
    new BufferGeometry().setAttribute("position", attributes.position).setIndex(index),
  );
  const whole = mergeGeometries(bare);
  const { position } = whole.attributes;
  const sampler = Object.assign(new MeshSurfaceSampler(new Mesh(whole)), {
    randomFunction: MathUtils.seededRandom,
  }).build();
  MathUtils.seededRandom(1);
  return {
    vertices: Array.from({ length: position.count }, (_, index) =>
      new Vector3().fromBufferAttribute(position, index),
    ),
    samples: Array.from({ length: SAMPLES }, () => {
      const point = new Vector3();
      sampler.sample(point);
      return point;
    }),
  };
}

/**
 * Discs and plates lie flat, orbiters point along +Z, and hulls lie along X.
 * @param {Vector3[]} points
 * @param {Slot} slot
 */
function settled(points, { lies, anchor }) {
  const span = spanOf(points).toArray();
  const unturned = new Matrix4();
  if (lies === "pointing")
    return [about("Y", -QUARTER), about("X", QUARTER), unturned][span.indexOf(Math.max(...span))];
  if (lies === "upright")
    return anchor === "hull" && span[2] > 1.1 * span[0] ? about("Y", QUARTER) : unturned;
  const flat = [about("Z", QUARTER), unturned, about("X", -QUARTER)][span.indexOf(Math.min(...span))];
  if (lies === "flat") return flat;
  // A corner's weight lies towards -X and -Z.
  const weight = meanOf(points).sub(middleOf(points));
  const lean = (/** @type {Matrix4} */ turn) =>
    weight
      .clone()
      .applyMatrix4(turn)
      .dot(new Vector3(1, 0, 1));
  return [0, 1, 2, 3]
    .map((quarters) => about("Y", quarters * QUARTER).multiply(flat))
    .reduce((best, turn) => (lean(turn) < lean(best) ? turn : best));
}

/**
 * @param {Vector3[]} points
 * @param {boolean} trustFacing
 */
function alongX(points, trustFacing) {
  const axis = longAxisOf(points);
  if (axis.x < 0) axis.negate();
  const aligned = moved(points, aiming(axis));
  const thickAhead = girthOf(endOf(aligned, 1, 0.25)) > 1.1 * girthOf(endOf(aligned, -1, 0.25));
  return aiming(thickAhead && !trustFacing ? axis.negate() : axis);
}

/**
 * The first principal axis. Squaring the covariance again and again leaves only that in its columns.
 * @param {Vector3[]} points
 */
function longAxisOf(points) {
  const [mean, spread] = [meanOf(points), new Matrix3().multiplyScalar(0)];
  for (const point of points) {
    const offset = point.clone().sub(mean).toArray();
    for (let cell = 0; cell < 9; cell++)
      spread.elements[cell] += offset[cell % 3] * offset[Math.floor(cell / 3)];
  }
  for (let round = 0; round < 20; round++)
    spread.multiplyScalar(1 / Math.max(...spread.elements)).multiply(spread.clone());
  const columns = [0, 1, 2].map((column) => new Vector3().setFromMatrix3Column(spread, column));
  return columns.reduce((longest, column) => (column.length() > longest.length() ? column : longest));
}

/**
 * Takes a direction to +X, and keeps up as near to up as it can.
 * @param {Vector3} direction
 */
const aiming = ({ x, y, z }) =>
  about("Z", -Math.atan2(y, Math.hypot(x, z))).multiply(about("Y", Math.atan2(z, x)));

/**
 * @param {Vector3[]} points
 * @param {1 | -1} side the front or the back, along X
 * @param {number} share of their length
 */
function endOf(points, side, share) {
  const { min, max } = boxOf(points);
  return points.filter(({ x }) => (side > 0 ? max.x - x : x - min.x) <= share * (max.x - min.x));
}

/** @param {Vector3[]} points */
function girthOf(points) {
  const { y, z } = spanOf(points);
  return (y + z) / 2;
}

/**
 * The middle of the ball at the back becomes the origin, and the middle of the muzzle lies on +X.
 * @param {Vector3[]} points
 * @param {Slot} slot
 */
function seated(points, slot) {
  const back = endOf(points, -1, 0.25);
  const joint = middleOf(back).setX(boxOf(points).min.x + Math.min(girthOf(back) / 2, spanOf(points).x / 3));
  const muzzle = middleOf(endOf(points, 1, 0.03));
  const aim = aiming(muzzle.sub(joint)).multiply(new Matrix4().makeTranslation(joint.negate()));
  return fit(boxOf(moved(points, aim)), slot).multiply(aim);
}

/**
 * @param {Vector3[]} points
 * @param {Slot} slot
 */
function fitted(points, slot) {
  const span = spanOf(points);
  if (slot.anchor === "hull" && span.x < 1e-6 * span.length()) throw new FileRefusal("noLength");
  const fitting = fit(boxOf(points), slot);
  if (slot.turret === null) return fitting;
  // The rules fix the joint's height, so the turret's roof is brought to it.
  const turret = moved(points, fitting).filter(({ x, z }) => Math.hypot(x, z) < slot.size / 8);
  const stretch = slot.turret / Math.max(boxOf(turret).max.y, 1);
  return fitting.premultiply(
    new Matrix4().makeScale(1, MathUtils.clamp(stretch, HULL_STRETCH.least, HULL_STRETCH.most), 1),
  );
}
