import { BufferAttribute, PlaneGeometry } from "three";

/**
 * Fills a geometry with squares, all about the origin. They are not instances, each of which costs a software
 * renderer as much as a draw call.
 * @param {import("three").BufferGeometry} geometry
 * @param {number} count
 * @param {number} side
 */
export function squares(geometry, count, side) {
  const { index, attributes } = new PlaneGeometry(side, side);
  const corners = new Float32Array(12 * count).map((_, at) => attributes.position.array[at % 12]);
  return geometry
    .setIndex(
      Array.from({ length: 6 * count }, (_, at) => 4 * Math.floor(at / 6) + Number(index?.getX(at % 6))),
    )
    .setAttribute("position", new BufferAttribute(corners, 3));
}
