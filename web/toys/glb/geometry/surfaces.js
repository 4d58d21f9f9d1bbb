// Joins the pieces that share a look, and brings them within a budget of triangles.
import { Box3, Triangle, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { FileRefusal, orOffline } from "../../refusal.js";
import { repaint } from "./repaint.js";
import { gather } from "./vertices.js";
import { ROD_TRIANGLES, rodsOf } from "./wires.js";

/** @import { BufferGeometry } from "three" */
/** @import { Budget, Surface } from "../../figure.js" */
/** @import { Piece } from "./flatten.js" */

/** Both as shares of the model's longest side. */
const WIRE_RADIUS = 0.01;
const FLAT = 0.05;
/** The square of a larger number does not fit in 32 bits. */
const FARTHEST = 1e18;

/**
 * @param {Piece[]} pieces
 * @param {Budget} budget
 * @param {Map<number, ImageBitmap>} images
 * @returns {Promise<Surface[]>}
 */
export async function surfacesOf(pieces, budget, images) {
  const span = spanOf(pieces);
  const longest = Math.max(...span);
  // A sheet seen from behind would vanish.
  const flat = Math.min(...span) < FLAT * longest;
  const wholes = byLook(solid(pieces, longest * WIRE_RADIUS, budget.crowd));
  if (wholes.length === 0) throw new FileRefusal("nothing");

  const total = wholes.reduce((sum, { geometry }) => sum + cornersOf(geometry).length / 3, 0);
  const { simplify, ready } =
    total > budget.crowd ? await orOffline(import("../../../kit/models/simplify.js")) : {};
  await ready;
  return wholes.map(({ geometry, look }) => {
    const corners = cornersOf(geometry);
    // A small part, such as an eye, gets more than its share.
    const share = Math.max(corners.length / 3 / total, 0.2 / wholes.length);
    let full = simplify?.(geometry, corners, budget.full * share) ?? corners;
    if (simplify && full.length / 3 > budget.full * (share + 1 / wholes.length)) {
      look = repaint(geometry, corners, look, images);
      full = simplify(geometry, corners, budget.full * share);
    }
    const kept = compact(geometry, full);
    const facets = look.flatShading && full.length === corners.length;
    return {
      look: { ...look, doubleSided: look.doubleSided || flat, flatShading: facets },
      attributes: attributesOf(kept),
      full: cornersOf(kept),
      crowd: simplify?.(kept, cornersOf(kept), budget.crowd * share) ?? cornersOf(kept),
    };
  });
}

const cornersOf = (/** @type {BufferGeometry} */ { index }) => new Uint32Array(index?.array ?? []);

/** @param {BufferGeometry} geometry */
function hasArea(geometry) {
  const [corners, triangle] = [cornersOf(geometry), new Triangle()];
  const { position } = geometry.attributes;
  return corners.some(
    (corner, at) =>
      at % 3 === 0 &&
      triangle.setFromAttributeAndIndices(position, corner, corners[at + 1], corners[at + 2]).getArea() > 0,
  );
}

/**
 * The size of the box round them. Throws a `FileRefusal` if they are damaged, or show nothing.
 * @param {Piece[]} pieces
 */
export function spanOf(pieces) {
  const box = new Box3();
  for (const { geometry } of pieces) {
    // One such number would black out the whole screen through the bloom.
    const arrays = Object.values(geometry.attributes).map(({ array }) => array);
    if (!arrays.every((array) => array.every((value) => Math.abs(value) < FARTHEST)))
      throw new FileRefusal("damaged");
    box.union(new Box3().setFromArray(geometry.attributes.position.array));
  }
  const span = box.getSize(new Vector3());
  // Parts scaled to nothing may still lie apart.
  const shown = pieces.some(({ geometry, wire }) => wire || hasArea(geometry));
  if (!shown || span.length() === 0) throw new FileRefusal("nothing");
  return span;
}

/**
 * @param {Piece[]} pieces
 * @param {number} radius
 * @param {number} triangles for all the points and lines together
 */
function solid(pieces, radius, triangles) {
  const ends = pieces.reduce((sum, { wire, geometry }) => sum + (wire ? cornersOf(geometry).length : 0), 0);
  const stride = Math.ceil(((ends / 2) * ROD_TRIANGLES) / triangles);
  return pieces
    .filter(({ geometry }) => geometry.index?.count)
    .map((piece) => (piece.wire ? { ...piece, geometry: rodsOf(piece.geometry, radius, stride) } : piece));
}

/** @param {Piece[]} pieces */
function byLook(pieces) {
  /** @type {Map<string, Piece[]>} */
  const groups = new Map();
  for (const piece of pieces) {
    const key = JSON.stringify(piece.look);
    if (!groups.get(key)?.push(piece)) groups.set(key, [piece]);
  }
  return [...groups.values()].map((group) => ({
    look: group[0].look,
    geometry: group.length > 1 ? mergeGeometries(group.map(({ geometry }) => geometry)) : group[0].geometry,
  }));
}

/**
 * Drops the vertices that no triangle uses.
 * @param {BufferGeometry} geometry
 * @param {Uint32Array} corners
 */
function compact(geometry, corners) {
  const used = Uint32Array.from(new Set(corners));
  const places = new Map(Array.from(used, (vertex, place) => [vertex, place]));
  return gather(geometry, used).setIndex(Array.from(corners, (vertex) => places.get(vertex) ?? 0));
}

/**
 * @param {BufferGeometry} geometry
 * @returns {Surface["attributes"]}
 */
function attributesOf({ attributes }) {
  const { normal } = attributes;
  for (let i = 0; i < normal.count; i++) {
    if (!(normal.getX(i) || normal.getY(i) || normal.getZ(i))) normal.setY(i, 1);
  }
  return Object.fromEntries(
    Object.entries(attributes).map(([name, { array, itemSize }]) => [
      name,
      { array: /** @type {Float32Array} */ (array), itemSize },
    ]),
  );
}
