// Points and lines become little three-sided rods, which can be lit and seen from the game's camera.
import { BufferAttribute, LineLoop, LineSegments, Points, Vector3 } from "three";
import { gather } from "./vertices.js";

/** A rod's corners 0-2 ring one end, and 3-5 the other. */
const ROD = [0, 2, 1, 3, 4, 5, 0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4, 2, 0, 3, 2, 3, 5];
export const ROD_TRIANGLES = ROD.length / 3;

/**
 * The two ends of each segment. A point is both of its own.
 * @param {import("three").Line | Points} wire
 * @param {Uint32Array} corners
 */
export function segmentsOf(wire, corners) {
  const { length } = corners;
  if (wire instanceof LineSegments) return corners.subarray(0, length - (length % 2));
  const onward = wire instanceof Points ? 0 : 1;
  const count = wire instanceof LineLoop ? length : length - onward;
  return Uint32Array.from({ length: count * 2 }, (_, i) => corners[((i >> 1) + (i % 2) * onward) % length]);
}

/**
 * @param {import("three").BufferGeometry} wire
 * @param {number} radius
 * @param {number} stride only one segment in this many is kept
 */
export function rodsOf(wire, radius, stride) {
  const ends = wire.index?.array ?? [];
  const count = Math.ceil(ends.length / 2 / stride);
  const endOf = (/** @type {number} */ corner) =>
    Math.floor(corner / 6) * stride * 2 + Number(corner % 6 > 2);
  const rods = gather(
    wire,
    Uint32Array.from({ length: count * 6 }, (_, corner) => ends[endOf(corner)]),
  );
  const { position, normal } = rods.attributes;
  const at = (/** @type {number} */ corner) => new Vector3().fromBufferAttribute(position, corner);
  for (let first = 0; first < count * 6; first += 6) {
    const along = at(first + 3)
      .sub(at(first))
      .normalize();
    const girth = along.length() ? radius : 2 * radius;
    if (!along.length()) along.y = 1;
    const out = new Vector3(0.36, 0.48, 0.8).cross(along).normalize();
    for (let corner = first; corner < first + 6; corner++) {
      const end = at(corner).addScaledVector(along, corner < first + 3 ? -girth : girth);
      end.addScaledVector(out.applyAxisAngle(along, (2 * Math.PI) / 3), girth);
      position.setXYZ(corner, end.x, end.y, end.z);
      normal.setXYZ(corner, out.x, out.y, out.z);
    }
  }
  const corners = Uint32Array.from(
    { length: count * ROD.length },
    (_, i) => Math.floor(i / ROD.length) * 6 + ROD[i % ROD.length],
  );
  return rods.setIndex(new BufferAttribute(corners, 1));
}
