// The opening screen's island. It is only a backdrop, so it need not wait for the rules.
import { MathUtils, Vector3 } from "three";
import { catalogue } from "../catalogue.js";

/** @import { Prop, Seat, Stance } from "../catalogue.js" */

const { width, depth, columns, rows, seabed } = catalogue.field;
const { smoothstep } = MathUtils;

/** Overlapping discs of land: x, z and radius. */
// biome-ignore format: a table
const LAND = [[0, 38, 27], [26, 14, 26], [46, -20, 40], [-4, -34, 30], [-52, -34, 28], [-84, -14, 15], [82, 12, 18]];
/** Hills on it: x, z, radius and height. */
// biome-ignore format: a table
const HILLS = [[44, -26, 30, 19], [14, -40, 24, 9], [-50, -38, 22, 9]];
/** @type {Record<string, number[][]>} x, z and scale */
// biome-ignore format: a table
const PROPS = {
  palm: [[21, 25, 1.2], [28, 31, 0.95], [-17, 24, 1.05], [36, 18, 1.1], [8, 4, 0.9], [-24, -16, 1], [-33, -20, 1.15],
    [-82, -12, 1.1], [-74, -18, 0.9], [80, 14, 1.1], [72, 18, 0.9], [-2, -14, 1], [56, 8, 1]],
  rock: [[-25, 44, 0.8], [25, 50, 0.55], [-12, -8, 1.2], [-62, -12, 1.1], [50, 26, 1], [40, -24, 1.1]],
  cactus: [[15, 18, 0.9], [28, -8, 1.1], [50, -20, 1], [-48, -36, 1.1], [12, -36, 1]],
  crate: [[-9, 54, 0.8], [19, 44, 1]],
};
/** Where each seat's tank stands: x, z and heading. */
// biome-ignore format: a table
const STANDS = [[2, 49, 212], [-12, 37, 232], [12, 34, 150]];

/** @type {(x: number, z: number) => number} */
function height(x, z) {
  const blended = LAND.reduce(
    (sum, [a, b, radius]) => sum + Math.exp((radius - Math.hypot(x - a, z - b)) / 5),
    0,
  );
  const wander = Math.sin(x * 0.17 + Math.sin(z * 0.13) * 2) + Math.sin(z * 0.21 + x * 0.06);
  const inland = 5 * Math.log(blended) + wander;
  if (inland < 0) return Math.max(inland * 0.2, -3.4) + (seabed + 3.4) * smoothstep(-inland, 10, 26);
  const hills = HILLS.reduce(
    (sum, [a, b, radius, top]) =>
      sum + top * (1 - smoothstep(Math.hypot(x - a, z - b) + wander * 2, radius * 0.25, radius)),
    0,
  );
  const behindTanks = 1 - smoothstep(z, 12, 32);
  return 1.9 * Math.tanh(inland / 8) + smoothstep(inland, 8, 19) * (6 * behindTanks + hills);
}

export const posterHeights = () =>
  Float32Array.from({ length: columns * rows }, (_, at) =>
    height((at % columns) - width / 2, Math.floor(at / columns) - depth / 2),
  );

/** @returns {Prop[]} */
export const posterProps = () =>
  Object.entries(PROPS)
    .flatMap(([slot, places]) => places.map(([x, z, scale]) => ({ slot, x, z, scale })))
    .map(({ slot, x, z, scale }, id) => ({
      id,
      slot,
      scale,
      position: [x, height(x, z) - 0.3, z],
      turn: id * 83,
    }));

/**
 * @param {Seat[]} seats
 * @param {number} time
 * @returns {Stance[]}
 */
export function posterTanks(seats, time) {
  return seats.map(({ tank }, seat) => {
    const [x, z, heading] = STANDS[seat];
    const [bearing, elevation] = [
      heading + 22 + 16 * Math.sin(time * 0.5 + seat * 2),
      30 + 8 * Math.sin(time * 0.7 + seat),
    ];
    return { tank, position: [x, height(x, z), z], normal: [0, 1, 0], heading, bearing, elevation };
  });
}

/**
 * @param {number} time
 * @returns {import("./camera.js").Shot}
 */
export function posterShot(time) {
  const points = STANDS.flatMap(([x, z]) => [new Vector3(x, 3, z), new Vector3(x, 9, z)]);
  return { points, margin: 7.5, bearing: 4 + 20 * Math.sin(time * 0.09), pitch: 12 };
}
