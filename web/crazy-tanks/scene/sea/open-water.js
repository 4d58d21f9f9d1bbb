import { BufferAttribute, BufferGeometry } from "three";
import { FIELD } from "../../catalogue.js";
import { WORLD_RADIUS } from "../sky/sky.js";
import { CHART } from "./sea-shader.js";

const { width, depth, columns } = FIELD;
const CELL = 4;
/** The sky's sheen is worked out at the corners of a patch, so near the island none is longer than this. */
const LONGEST = 48;
/** Ground this far above the sea hides it from every side. */
const DRY = 0.5;
/** Neighbours overlap by this, so that no crack shows between them. */
const LAP = 0.05;

/**
 * The edges of the patches along one axis. The middle one spans the field.
 * @param {number} field
 * @param {number} chart
 */
function edgesOf(field, chart) {
  const edges = [field / 2];
  for (let edge = field / 2; edge < WORLD_RADIUS; edges.push(edge))
    edge = Math.min(edge < chart / 2 ? edge + Math.max(LONGEST, edge / 4) : 1.6 * edge, WORLD_RADIUS);
  return [...edges.map((edge) => -edge).reverse(), ...edges];
}
const [ACROSS, ALONG] = [edgesOf(width, CHART.width), edgesOf(depth, CHART.depth)];
const MOST_PATCHES =
  6 * (ACROSS.length + ALONG.length) + ACROSS.length * ALONG.length + (depth * width) / CELL ** 2;

/**
 * The sea's surface without what lies under land, which a software renderer would shade and then hide.
 * Its first group is the shallows, and its second the deep, which takes half the work.
 */
export class OpenWater extends BufferGeometry {
  #corners = new BufferAttribute(new Float32Array(MOST_PATCHES * 6 * 3), 3);

  constructor() {
    super();
    this.setAttribute("position", this.#corners);
  }

  /**
   * @param {Float32Array} heights the field's
   * @param {number} sea its level
   * @param {(x: number, z: number) => boolean} isShallow
   */
  flood(heights, sea, isShallow) {
    /** @type {number[][]} */
    const groups = [[], []];
    /** @type {(west: number, east: number, north: number, south: number) => void} */
    const patch = (west, east, north, south) => {
      const [w, e, n, s] = [west - LAP, east + LAP, north - LAP, south + LAP];
      const group = groups[anyOf(west, east, north, south, isShallow) ? 0 : 1];
      group.push(w, 0, n, w, 0, s, e, 0, n, e, 0, n, w, 0, s, e, 0, s);
    };
    const [x, z] = [width / 2, depth / 2];
    for (let row = 1; row < ALONG.length; row++) {
      for (let column = 1; column < ACROSS.length; column++) {
        const [west, east, north, south] = [ACROSS[column - 1], ACROSS[column], ALONG[row - 1], ALONG[row]];
        if (east === x && south === z) continue;
        // Those in line with the field are as long as it is, and are cut up.
        const [wide, deep] = [east === x ? 5 : 1, south === z ? 4 : 1];
        for (let part = 0; part < wide * deep; part++) {
          const [across, along] = [(east - west) / wide, (south - north) / deep];
          const [left, top] = [west + across * (part % wide), north + along * (part % deep)];
          patch(left, left + across, top, top + along);
        }
      }
    }
    for (let row = 0; row < depth; row += CELL) {
      let from = 0;
      for (let column = 0; column <= width; column += CELL) {
        const wet = column < width && isWet(heights, sea, column, row);
        if (wet && column - from < LONGEST) continue;
        if (column > from) patch(from - x, column - x, row - z, row + CELL - z);
        from = wet ? column : column + CELL;
      }
    }
    this.clearGroups();
    let start = 0;
    for (const [index, numbers] of groups.entries()) {
      this.#corners.set(numbers, 3 * start);
      this.addGroup(start, numbers.length / 3, index);
      start += numbers.length / 3;
    }
    this.#corners.addUpdateRange(0, 3 * start);
    this.#corners.needsUpdate = true;
  }
}

/** @type {(west: number, east: number, north: number, south: number, test: (x: number, z: number) => boolean) => boolean} */
function anyOf(west, east, north, south, test) {
  const [left, right] = [Math.max(west, 1 - CHART.width / 2), Math.min(east, CHART.width / 2 - 1)];
  const [top, bottom] = [Math.max(north, 1 - CHART.depth / 2), Math.min(south, CHART.depth / 2 - 1)];
  for (let z = top; z <= bottom; z += CELL)
    for (let x = left; x <= right; x += CELL) if (test(x, z)) return true;
  return false;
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
