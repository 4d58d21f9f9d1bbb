// Tells a break in an outline from a narrow way between two lines, such as a raised arm and a head.
import { around } from "./grid.js";

/** An area this many times wider than its gap was meant to be closed, however its lines end. */
const PLAINLY_CLOSED = 6.5;

/**
 * A gap is a break if lines end on both its sides, or if one that ends at it points across it.
 * @param {Uint8Array} walls
 * @param {number} width
 * @param {object} sizes in cells
 * @param {number} sizes.reach how much of a line shows which way it runs
 * @param {number} sizes.swelling how much thicker the walls are, on each side, than the lines as drawn
 * @returns {import("./areas.js").Passage}
 */
export function passagesIn(walls, width, { reach, swelling }) {
  const placeOf = (/** @type {number} */ at) => [at % width, Math.floor(at / width)];

  /** @type {(tip: number, towards: number[]) => {ends: boolean, points: boolean}} */
  function lineAt(tip, [alongX, alongY]) {
    const [x, y] = placeOf(tip);
    const line = new Set([tip]);
    let [along, across, aside] = [0, 0, 0];
    for (const at of line) {
      const [right, down] = [(at % width) - x, Math.floor(at / width) - y];
      along += (right * alongX + down * alongY) ** 2;
      across += (right * alongY - down * alongX) ** 2;
      aside += (right * alongY - down * alongX) / Math.hypot(alongX, alongY);
      if (Math.hypot(right, down) < reach)
        around(at, width, walls.length, (next) => walls[next] && line.add(next));
    }
    // A line that runs on past the gap lies evenly on both sides of it.
    return { ends: Math.abs(aside) / line.size > 0.2 * reach, points: along > 1.5 * across };
  }

  /** @type {(middle: number[], wall: number[], radius: number) => number | undefined} the nearest across the gap */
  function wallOpposite([x, y], [wallX, wallY], radius) {
    let [found, least] = [/** @type {number | undefined} */ (undefined), Infinity];
    for (let row = Math.max(y - radius, 0); row <= y + radius; row++) {
      for (let column = Math.max(x - radius, 0); column <= Math.min(x + radius, width - 1); column++) {
        const far = Math.hypot(column - x, row - y);
        const opposite = (column - x) * (wallX - x) + (row - y) * (wallY - y) < 0;
        if (walls[row * width + column] && opposite && far < least)
          [found, least] = [row * width + column, far];
      }
    }
    return found;
  }

  return (middle, wall, room) => {
    const [[x, y], [wallX, wallY]] = [placeOf(middle), placeOf(wall)];
    const half = Math.hypot(wallX - x, wallY - y);
    if (room + swelling > PLAINLY_CLOSED * (half + swelling)) return false;
    const other = wallOpposite([x, y], [wallX, wallY], Math.ceil(half) + 3);
    // With no other side, the picture's border closes it.
    if (other === undefined) return false;
    const [otherX, otherY] = placeOf(other);
    const sides = [wall, other].map((tip) => lineAt(tip, [otherX - wallX, otherY - wallY]));
    return !sides.some(({ points }) => points) && !sides.every(({ ends }) => ends);
  };
}
