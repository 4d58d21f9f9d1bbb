// The opening screen's island. It is only a backdrop, so it need not wait for the rules.
import { MathUtils, Vector3 } from "three";
import { colourOf, FIELD } from "../catalogue.js";

/** @import { Prop, Stance } from "../catalogue.js" */

const { width, depth, columns, rows, seabed } = FIELD;
const TREE_LINE = 15;
const { smoothstep } = MathUtils;

/** Overlapping discs of land: x, z and radius. */
// biome-ignore format: a table
const LAND = [[0, 42, 17], [-13, 50, 8], [13, 46, 8], [22, 26, 15], [44, 0, 20], [52, -34, 30], [12, -50, 22], [-62, -46, 22], [-88, -30, 12], [84, -8, 16]];
/**
 * Each kind of island's hills on it: x, z, radius, height, and the share of the radius that is flat on top.
 * @type {Record<string, number[][]>}
 */
// biome-ignore format: a table
const HILLS = {
  ridge: [[52, -36, 34, 7, 0.25], [14, -52, 26, 2, 0.25], [-62, -48, 26, 2, 0.25]],
  atoll: [[40, -24, 22, -10, 0.5]],
  volcano: [[20, -50, 36, 19, 0.15], [20, -50, 7, -3, 0.4]],
  "twin-peaks": [[54, -36, 30, 24, 0], [12, -50, 24, 21, 0]],
  archipelago: [[52, -40, 20, 8, 0.3], [30, -26, 16, -10, 0.5], [-62, -48, 18, 6, 0.3]],
  canyon: [[58, -36, 22, 15, 0.7], [10, -52, 18, 14, 0.7], [-62, -46, 17, 11, 0.7]],
};
/** @type {Record<string, number[][]>} x, z and scale */
// biome-ignore format: a table
const PROPS = {
  palm: [[22, 26, 1.15], [29, 27, 0.9], [-9, 29, 1], [38, 8, 1.1], [46, 10, 0.9], [-46, -40, 1], [-53, -33, 1.15],
    [-88, -28, 1.1], [-80, -32, 0.9], [84, -4, 1.1], [74, -2, 0.9], [0, -38, 1], [8, -34, 1.1]],
  rock: [[-24, 47, 0.55], [25, 47, 0.6], [-30, 2, 0.9], [-72, -24, 1.1], [52, 20, 1], [50, -36, 1.1], [24, -22, 1]],
  cactus: [[16, 31, 0.8], [42, -20, 1.1], [58, -30, 1], [-62, -48, 1.1], [14, -52, 1]],
  crate: [[16.5, 53, 0.55]],
};
/** Where each seat's tank stands: x, z and heading. */
// biome-ignore format: a table
const STANDS = [[0, 49, 198], [-11, 40, 214], [12, 39, 166]];

/** @param {number} tanks more than three stand in two staggered rows, in the order of their seats */
const standsFor = (tanks) =>
  tanks <= STANDS.length
    ? STANDS
    : Array.from({ length: tanks }, (_, seat) => {
        const x = 6.6 * (seat - (tanks - 1) / 2);
        return [x, seat % 2 ? 39 : 52, 180 - 1.7 * x];
      });

/** @type {(x: number, z: number, kind?: string) => number} */
function height(x, z, kind = "ridge") {
  const blended = LAND.reduce(
    (sum, [a, b, radius]) => sum + Math.exp((radius - Math.hypot(x - a, z - b)) / 5),
    0,
  );
  const wander = Math.sin(x * 0.17 + Math.sin(z * 0.13) * 2) + Math.sin(z * 0.21 + x * 0.06);
  const inland = 5 * Math.log(blended) + wander;
  if (inland < 0) return Math.max(inland * 0.2, -3.4) + (seabed + 3.4) * smoothstep(-inland, 10, 26);
  const hills = HILLS[kind].reduce(
    (sum, [a, b, radius, top, flat]) =>
      sum + top * (1 - smoothstep(Math.hypot(x - a, z - b) + wander * 2, radius * flat, radius)),
    0,
  );
  const behindTanks = 1 - smoothstep(z, 12, 32);
  return 1.9 * Math.tanh(inland / 8) + smoothstep(inland, 3, 20) * (4.5 * behindTanks + hills);
}

/** @param {string} kind */
export const posterVent = (kind) =>
  kind === "volcano" ? new Vector3(20, height(20, -50, kind), -50) : undefined;

/** @param {string} kind */
export const posterHeights = (kind) =>
  Float32Array.from({ length: columns * rows }, (_, at) =>
    height((at % columns) - width / 2, Math.floor(at / columns) - depth / 2, kind),
  );

/**
 * @param {string} kind
 * @returns {Prop[]}
 */
export const posterProps = (kind) =>
  Object.entries(PROPS)
    .flatMap(([slot, places]) => places.map(([x, z, scale]) => ({ slot, x, z, scale })))
    .filter(({ x, z }) => height(x, z, kind) < TREE_LINE)
    .map(({ slot, x, z, scale }, id) => ({
      id,
      slot,
      scale,
      position: [x, height(x, z, kind) - 0.3, z],
      turn: id * 83,
    }));

/**
 * @param {import("../protocol.js").Setup} setup
 * @param {number} time
 * @returns {Stance[]}
 */
export function posterTanks({ tanks, colours }, time) {
  return tanks.map((tank, seat) => {
    const [x, z, heading] = standsFor(tanks.length)[seat];
    const [bearing, elevation] = [
      heading + (heading > 180 ? 32 : -24) + 14 * Math.sin(time * 0.5 + seat * 2),
      36 + 8 * Math.sin(time * 0.7 + seat),
    ];
    return {
      tank,
      colour: colours?.[seat] ?? colourOf(tank),
      position: [x, height(x, z), z],
      normal: [0, 1, 0],
      heading,
      bearing,
      elevation,
    };
  });
}

/**
 * @param {number} tanks
 * @param {number} time
 * @returns {import("./camera/camera.js").Shot}
 */
export function posterShot(tanks, time) {
  const points = standsFor(tanks).flatMap(([x, z]) => [new Vector3(x, 3, z), new Vector3(x, 9, z)]);
  return {
    points,
    margin: 6.5,
    bearing: 2 + 13 * Math.sin(time * 0.12),
    pitch: tanks > STANDS.length ? 21 : 13,
  };
}
