// Gives a drawn hero a rig without knowing where its limbs are: a cage of 4 × 3 joints that bends the toy.

/** @import { Figure } from "../figure.js" */

const COLUMNS = [-1, -0.16, 0.16, 1];
const LEVELS = [0, 0.42, 1];
const FRAMES = 16;
const JOINTS = COLUMNS.length * LEVELS.length;

/**
 * How far the cage moves at a place, in heights of the toy.
 * @typedef {(across: number, level: number, turn: number) => number[]} Motion
 * @type {Record<"idle" | "run", {seconds: number, motion: Motion}>}
 */
const CLIPS = {
  idle: {
    seconds: 2.4,
    motion: (across, level, turn) => [
      0.014 * Math.sin(turn) * level ** 2,
      level &&
        0.006 * Math.sin(2 * turn) * (1 + 2 * Math.abs(across)) - 0.012 * across * level * Math.sin(turn),
      0,
    ],
  },
  // Two steps, in time with a hero's bob.
  run: {
    seconds: 2 / 6.5,
    motion(across, level, turn) {
      const stride = Math.sign(across) * Math.sin(turn);
      if (level === 0) return [0, 0.075 * Math.max(0, stride), 0.09 * Math.sign(across) * Math.cos(turn)];
      return [0.03 * Math.cos(turn) * level ** 2, -0.045 * across * Math.sin(turn) * (1.3 - level), 0];
    },
  },
};

/**
 * @param {Figure} figure
 * @returns {Figure}
 */
export function withWaddle(figure) {
  const [[left, bottom], [right, top]] = figure.bounds;
  const surfaces = figure.surfaces.map((surface) => {
    const points = surface.attributes.position.array;
    const joints = new Float32Array((points.length / 3) * 4);
    const weights = new Float32Array(joints.length);
    for (let vertex = 0; vertex < points.length / 3; vertex++) {
      const [column, x] = between(COLUMNS, (2 * (points[3 * vertex] - left)) / (right - left || 1) - 1);
      const [level, y] = between(LEVELS, (points[3 * vertex + 1] - bottom) / (top - bottom || 1));
      const first = level * COLUMNS.length + column;
      joints.set([first, first + 1, first + COLUMNS.length, first + COLUMNS.length + 1], 4 * vertex);
      weights.set([(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y], 4 * vertex);
    }
    const ties = { joints: { array: joints, itemSize: 4 }, weights: { array: weights, itemSize: 4 } };
    return { ...surface, attributes: { ...surface.attributes, ...ties } };
  });

  const palette = Object.values(CLIPS).flatMap(({ motion }) =>
    Array.from({ length: (FRAMES + 1) * JOINTS }, (_, index) => {
      const [across, level] = [
        COLUMNS[index % COLUMNS.length],
        Math.floor((index % JOINTS) / COLUMNS.length),
      ];
      const shift = motion(across, LEVELS[level], (2 * Math.PI * Math.floor(index / JOINTS)) / FRAMES);
      return [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, ...shift.map((part) => part * (top - bottom)), 1];
    }),
  );
  const [idle, run] = Object.values(CLIPS).map(({ seconds }, index) => ({
    firstRow: index * (FRAMES + 1),
    rows: FRAMES + 1,
    seconds,
  }));
  return {
    ...figure,
    surfaces,
    rig: { joints: JOINTS, palette: new Float32Array(palette.flat()), idle, run },
  };
}

/**
 * The stop before a value, and how far the value has eased towards the next.
 * @param {number[]} stops
 * @param {number} value
 */
function between(stops, value) {
  const before = Math.max(
    0,
    stops.findLastIndex((stop, index) => stop <= value && index < stops.length - 1),
  );
  const share = (value - stops[before]) / (stops[before + 1] - stops[before]);
  return [before, share * share * (3 - 2 * share)];
}
