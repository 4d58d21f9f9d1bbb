import { MeshoptSimplifier } from "meshoptimizer/simplifier";

/** @import { BufferGeometry } from "three" */

await MeshoptSimplifier.ready;

/** How much a change in each attribute counts beside a change in shape. */
const WEIGHTS = { normal: 0.5, color: 1, uv: 2 };
/** As a share of the surface's size. */
const MOST_ERROR = 0.05;
/** Worth paying to stay with a gentler method. */
const OVERRUN = 1.5;
const PROTECTED = 2;

/**
 * Fewer triangles over the same vertices. Texture seams are kept, unless there are too many of them.
 * @param {BufferGeometry} geometry
 * @param {Uint32Array} corners
 * @param {number} triangles
 * @returns {Uint32Array}
 */
export function simplify(geometry, corners, triangles) {
  const target = 3 * Math.ceil(triangles);
  if (corners.length <= target) return corners;
  const points = /** @type {Float32Array} */ (geometry.attributes.position.array);
  const { values, weights } = qualitiesOf(geometry);
  const { twins, seams } = weld(geometry, points, values, weights.length);
  /** @type {import("meshoptimizer/simplifier").Flags[]} even triangles bend better */
  const flags = geometry.attributes.joints ? ["Permissive", "Regularize"] : ["Permissive"];
  const collapse = (/** @type {Uint32Array} */ from, /** @type {Uint8Array | null} */ locks) =>
    // biome-ignore format: one long list of plain arguments
    MeshoptSimplifier.simplifyWithAttributes(
      from, points, 3, values, weights.length, weights, locks, target, locks ? MOST_ERROR : 1, flags,
    );

  /** @type {((from: Uint32Array) => [Uint32Array, number])[]} from the gentlest to the surest */
  const methods = [
    (from) => collapse(from, seams),
    (from) => collapse(from, null),
    (from) => MeshoptSimplifier.simplifySloppy(from, points, 3, null, target, 1),
  ];
  /** @type {Uint32Array} */
  let fewer = corners.map((corner) => twins[corner]);
  for (const method of methods) {
    const [result] = method(fewer);
    fewer = result.length > 0 ? result : fewer.slice(0, target);
    if (fewer.length <= target * OVERRUN) break;
  }
  return fewer;
}

/**
 * The attributes that show, side by side.
 * @param {BufferGeometry} geometry
 */
function qualitiesOf({ attributes }) {
  const columns = Object.entries(WEIGHTS).flatMap(([name, weight]) =>
    Array.from({ length: attributes[name]?.itemSize ?? 0 }, (_, part) => ({ name, part, weight })),
  );
  const { count } = attributes.position;
  const values = new Float32Array(count * columns.length);
  for (const [column, { name, part }] of columns.entries()) {
    const { array, itemSize } = attributes[name];
    for (let i = 0; i < count; i++) values[i * columns.length + column] = array[i * itemSize + part];
  }
  return { values, weights: columns.map(({ weight }) => weight) };
}

/**
 * Among vertices in one place, finds those that are alike, and those on a texture's seam.
 * @param {BufferGeometry} geometry
 * @param {Float32Array} points
 * @param {Float32Array} values
 * @param {number} stride
 */
function weld({ attributes: { uv } }, points, values, stride) {
  const firsts = MeshoptSimplifier.generatePositionRemap(points, 3);
  const seams = new Uint8Array(firsts.length);
  const twins = firsts.map((first, vertex) => {
    if (uv && (uv.getX(first) !== uv.getX(vertex) || uv.getY(first) !== uv.getY(vertex))) {
      seams[first] = seams[vertex] = PROTECTED;
    }
    for (let i = 0; i < stride; i++)
      if (values[first * stride + i] !== values[vertex * stride + i]) return vertex;
    return first;
  });
  return { twins, seams };
}
