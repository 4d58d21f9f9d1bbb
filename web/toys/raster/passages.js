// Tells a break in an outline from a narrow way between two lines, such as a raised arm and a head.
import { around } from "./grid.js";

/** An area this many times wider than its gap was meant to be closed, however its lines end. */
const PLAINLY_CLOSED = 6.5;

/**
 * A gap is a break if a line that ends at it points across it.
 * @param {Uint8Array} walls
 * @param {number} width
 * @param {object} sizes in cells
 * @param {number} sizes.reach how much of a line shows which way it runs
 * @param {number} sizes.swelling how much thicker the walls are, on each side, than the lines as drawn
 * @returns {import("./areas.js").Passage}
 */
export function passagesIn(walls, width, { reach, swelling }) {
  const placeOf = (/** @type {number} */ at) => [at % width, Math.floor(at / width)];

  /** @type {(end: number, towards: number[]) => boolean} */
  function points(end, [alongX, alongY]) {
    const [x, y] = placeOf(end);
    const line = new Set([end]);
    let [along, across] = [0, 0];
    for (const at of line) {
      const [right, down] = [(at % width) - x, Math.floor(at / width) - y];
      along += (right * alongX + down * alongY) ** 2;
      across += (right * alongY - down * alongX) ** 2;
      if (Math.hypot(right, down) < reach)
        around(at, width, walls.length, (next) => walls[next] && line.add(next));
    }
    return along > 1.5 * across;
  }

  /** @type {(x: number, y: number, radius: number) => number | undefined} */
  function wallNear(x, y, radius) {
    let [found, least] = [/** @type {number | undefined} */ (undefined), Infinity];
    for (let row = Math.max(y - radius, 0); row <= y + radius; row++) {
      for (let column = Math.max(x - radius, 0); column <= Math.min(x + radius, width - 1); column++) {
        const far = Math.hypot(column - x, row - y);
        if (walls[row * width + column] && far < least) [found, least] = [row * width + column, far];
      }
    }
    return found;
  }

  return (middle, wall, room) => {
    const [[x, y], [wallX, wallY]] = [placeOf(middle), placeOf(wall)];
    const half = Math.hypot(wallX - x, wallY - y);
    if (room + swelling > PLAINLY_CLOSED * (half + swelling)) return false;
    const other = wallNear(2 * x - wallX, 2 * y - wallY, Math.ceil(half));
    // With no other side, the picture's border closes it.
    if (other === undefined) return false;
    const [otherX, otherY] = placeOf(other);
    const across = [otherX - wallX, otherY - wallY];
    return !points(wall, across) && !points(other, across);
  };
}
