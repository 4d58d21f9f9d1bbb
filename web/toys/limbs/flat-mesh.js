// A drawn toy seen from the front, as a graph of points that paths can run through.

/** A toy is about one unit across, and is measured here in this many cells. */
export const CELLS = 256;

export class FlatMesh {
  /** @type {number[]} */
  x = [];
  /** @type {number[]} upwards */
  y = [];
  /** @type {number[][]} */
  #neighbours = [];

  /**
   * @param {Float32Array} position of a mesh whose front and back meet where z is 0
   * @param {Uint32Array} corners
   */
  constructor(position, corners) {
    /** @type {Map<number, number>} */
    const byPlace = new Map();
    /** @type {number[]} */
    const rim = [];
    /** The point under each vertex. */
    this.pointOf = Int32Array.from({ length: position.length / 3 }, (_, vertex) => {
      const [x, y] = [position[3 * vertex] * CELLS, position[3 * vertex + 1] * CELLS];
      const place = Math.round(x * 32) * 2 ** 15 + Math.round(y * 32);
      if (!byPlace.has(place)) {
        if (Math.abs(position[3 * vertex + 2]) < 1e-5) rim.push(this.x.length);
        byPlace.set(place, this.x.length);
        this.x.push(x);
        this.y.push(y);
        this.#neighbours.push([]);
      }
      return /** @type {number} */ (byPlace.get(place));
    });
    for (let at = 0; at < corners.length; at++) {
      const [from, to] = [this.pointOf[corners[at]], this.pointOf[corners[at % 3 === 2 ? at - 2 : at + 1]]];
      if (!this.#neighbours[from].includes(to)) this.#neighbours[from].push(to);
    }
    const [rimX, rimY] = [this.x, this.y].map((part) => Float64Array.from(rim, (point) => part[point]));
    /** How far each point is from the rim. */
    this.depth = this.x.map((x, point) => {
      const y = this.y[point];
      let least = CELLS * CELLS;
      for (let at = 0; at < rimX.length; at++)
        least = Math.min(least, (x - rimX[at]) ** 2 + (y - rimY[at]) ** 2);
      return Math.sqrt(least);
    });
  }

  get count() {
    return this.x.length;
  }

  /** @type {(one: number, other: number) => number} */
  apart(one, other) {
    return Math.sqrt((this.x[one] - this.x[other]) ** 2 + (this.y[one] - this.y[other]) ** 2);
  }

  /** @param {number} point */
  around(point) {
    return this.#neighbours[point];
  }

  /**
   * Shortest paths inside the shape.
   * @param {[point: number, distance: number][]} sources
   * @param {{cost?: (point: number) => number, distance?: Float64Array}} [options] `cost` is that of a cell's
   *   length there, and `distance` holds earlier results, which it lowers
   */
  spread(sources, { cost = () => 1, distance = new Float64Array(this.count).fill(Infinity) } = {}) {
    const previous = new Int32Array(this.count).fill(-1);
    const source = new Int32Array(this.count).fill(-1);
    const waiting = new Uint8Array(this.count);
    let front = sources.flatMap(([point, start], index) => {
      if (start >= distance[point]) return [];
      distance[point] = start;
      source[point] = index;
      return point;
    });
    while (front.length > 0) {
      const next = [];
      for (const from of front) {
        waiting[from] = 0;
        for (const to of this.#neighbours[from]) {
          const reached = distance[from] + this.apart(from, to) * cost(to);
          if (reached >= distance[to]) continue;
          distance[to] = reached;
          previous[to] = from;
          source[to] = source[from];
          if (!waiting[to]) next.push(to);
          waiting[to] = 1;
        }
      }
      front = next;
    }
    return { distance, previous, source };
  }
}

/**
 * The index of the greatest finite value.
 * @param {ArrayLike<number>} values
 */
export function greatestAt(values) {
  let [best, most] = [0, -Infinity];
  for (let at = 0; at < values.length; at++)
    if (values[at] > most && values[at] < Infinity) [best, most] = [at, values[at]];
  return best;
}
