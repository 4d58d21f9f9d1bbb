import { BufferAttribute, BufferGeometry } from "three";
import { FIELD } from "../../catalogue.js";
import { WORLD_RADIUS } from "../sky/sky.js";

const { width, depth, columns } = FIELD;
const CELL = 4;
/** Ground this far above the sea hides it from every side. */
const DRY = 0.5;
/** Neighbours overlap by this, so that no crack shows between them. */
const LAP = 0.05;
const MOST_PATCHES = 4 + (depth / CELL) * Math.ceil(width / CELL / 2);

/** The sea's surface without what lies under land, which a software renderer would shade and then hide. */
export class OpenWater extends BufferGeometry {
  #corners = new BufferAttribute(new Float32Array(MOST_PATCHES * 6 * 3), 3);

  constructor() {
    super();
    this.setAttribute("position", this.#corners);
  }

  /**
   * @param {Float32Array} heights the field's
   * @param {number} sea its level
   */
  flood(heights, sea) {
    const [x, z, far] = [width / 2, depth / 2, WORLD_RADIUS];
    this.drawRange.count = 0;
    this.#patch(-far, far, -far, -z);
    this.#patch(-far, far, z, far);
    this.#patch(-far, -x, -z, z);
    this.#patch(x, far, -z, z);
    for (let row = 0; row < depth; row += CELL) {
      let from = 0;
      for (let column = 0; column <= width; column += CELL) {
        if (column < width && isWet(heights, sea, column, row)) continue;
        if (column > from) this.#patch(from - x, column - x, row - z, row + CELL - z);
        from = column + CELL;
      }
    }
    this.#corners.needsUpdate = true;
  }

  /** @type {(west: number, east: number, north: number, south: number) => void} */
  #patch(west, east, north, south) {
    const [w, e, n, s] = [west - LAP, east + LAP, north - LAP, south + LAP];
    this.#corners.set([w, 0, n, w, 0, s, e, 0, n, e, 0, n, w, 0, s, e, 0, s], this.drawRange.count * 3);
    this.drawRange.count += 6;
  }
}

/** @type {(heights: Float32Array, sea: number, column: number, row: number) => boolean} */
function isWet(heights, sea, column, row) {
  for (let down = row; down <= row + CELL; down++) {
    for (let across = column; across <= column + CELL; across++) {
      if (heights[down * columns + across] < sea + DRY) return true;
    }
  }
  return false;
}
