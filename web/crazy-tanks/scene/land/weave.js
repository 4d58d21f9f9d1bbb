// The ground's triangles, over the samples of the height field.
import { FIELD } from "../../catalogue.js";

const { width, depth, columns } = FIELD;
/** Low's mesh is made of squares of this many samples. It divides one that would be further than `MOST_ERROR` out. */
const BLOCK = 4;
const MOST_ERROR = 0.22;

/** @typedef {(index: import("three").BufferAttribute, heights: Float32Array, unseen: number) => number[]} Weave
 * fills an index, without what lies below `unseen`. It gives where each row begins in it, and where the last one ends
 */

/** @type {Weave} */
export function weaveFine(index, heights, unseen) {
  const starts = [0];
  for (let row = 0, count = 0; row < depth; starts[++row] = count) {
    for (let near = row * columns; near < row * columns + width; near++) {
      const far = near + columns;
      if (Math.max(heights[near], heights[near + 1], heights[far], heights[far + 1]) < unseen) continue;
      index.setXYZ(count, near, far, near + 1).setXYZ(count + 3, near + 1, far, far + 1);
      count += 6;
    }
  }
  return starts;
}

/** A block's corners and the middles of its sides, in turn, from its first sample. */
const RIM = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 2],
  [2, 2],
  [2, 1],
  [2, 0],
  [1, 0],
].map(([across, down]) => ((across + down * columns) * BLOCK) / 2);
const CENTRE = RIM[4] / 2;

/**
 * Whether a side keeps its middle depends on that side alone, so neighbours agree and no crack opens.
 * @type {Weave}
 */
export function weaveCoarse(index, heights, unseen) {
  /** @type {(middle: number, from: number, to: number) => boolean} */
  const bends = (middle, from, to) =>
    Math.abs(heights[middle] - (heights[from] + heights[to]) / 2) > MOST_ERROR;
  const starts = [0];
  let count = 0;
  /** @type {(a: number, b: number, c: number) => void} */
  const triangle = (a, b, c) => {
    if (Math.max(heights[a], heights[b], heights[c]) < unseen) return;
    index.setXYZ(count, a, b, c);
    count += 3;
  };
  for (let row = 0; row < depth; row += BLOCK) {
    for (let first = row * columns; first < row * columns + width; first += BLOCK) {
      const all = RIM.map((offset) => first + offset);
      const rim = all.filter((sample, at) => at % 2 === 0 || bends(sample, all[at - 1], all[(at + 1) % 8]));
      if (rim.length > 4 || bends(first + CENTRE, rim[1], rim[3]))
        for (const [at, sample] of rim.entries())
          triangle(first + CENTRE, sample, rim[(at + 1) % rim.length]);
      else {
        triangle(rim[0], rim[1], rim[3]);
        triangle(rim[3], rim[1], rim[2]);
      }
    }
    starts[row + BLOCK] = count;
  }
  return starts;
}
