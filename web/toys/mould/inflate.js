/** At 2, a disc would become a ball. */
const PLUMPNESS = 1.62;
const MOST_STEPS = 400;
/** Keeps a sliver of a triangle from swamping the sums. */
const STIFFEST = 50;

/**
 * How far each point of a flat mesh rises. It solves ∇²u = −1 with u = 0 on the rim, and rises as √u,
 * so that a disc becomes a ball and a thin limb a sausage.
 * @param {import("./triangulate.js").Triangulation} flat
 */
export function inflate({ points, corners, rim }) {
  const count = rim.length;
  // Linear finite elements: each side of a triangle is a spring, as stiff as its far angle's cotangent.
  const [from, to] = [new Int32Array(corners.length), new Int32Array(corners.length)];
  const springs = new Float64Array(corners.length);
  /** @type {Map<number, number>} two triangles share the spring between them */
  const sides = new Map();
  const diagonal = new Float64Array(count).fill(1e-9);
  const residual = new Float64Array(count);
  for (let place = 0; place < corners.length; place++) {
    const [a, b, far] = [
      corners[place],
      corners[place % 3 === 2 ? place - 2 : place + 1],
      corners[place % 3 ? place - 1 : place + 2],
    ];
    const [ax, ay] = [points[2 * a] - points[2 * far], points[2 * a + 1] - points[2 * far + 1]];
    const [bx, by] = [points[2 * b] - points[2 * far], points[2 * b + 1] - points[2 * far + 1]];
    const dot = ax * bx + ay * by;
    const twiceArea = Math.abs(ax * by - ay * bx);
    const stiffness =
      dot / Math.max(twiceArea, (ax * ax + ay * ay + bx * bx + by * by) / (20 * STIFFEST)) / 2;
    const side = sides.get(b * count + a) ?? sides.size;
    if (side === sides.size) sides.set(a * count + b, side);
    from[side] = a;
    to[side] = b;
    springs[side] += stiffness;
    diagonal[a] += stiffness;
    diagonal[b] += stiffness;
    if (!rim[a]) residual[a] += twiceArea / 6;
  }

  // Conjugate gradients, scaled by the diagonal.
  const solution = new Float64Array(count);
  const direction = new Float64Array(count);
  const pull = new Float64Array(count);
  let [last, first] = [Infinity, 0];
  for (let step = 0; step < MOST_STEPS; step++) {
    let size = 0;
    for (let point = 0; point < count; point++) size += (residual[point] * residual[point]) / diagonal[point];
    first ||= size;
    if (!(size > first * 1e-5)) break;
    for (let point = 0; point < count; point++) {
      direction[point] = residual[point] / diagonal[point] + (size / last) * direction[point];
    }
    last = size;
    pull.fill(0);
    for (let place = sides.size - 1; place >= 0; place--) {
      const force = springs[place] * (direction[from[place]] - direction[to[place]]);
      pull[from[place]] += force;
      pull[to[place]] -= force;
    }
    let energy = 0;
    for (let point = 0; point < count; point++) energy += direction[point] * pull[point];
    for (let point = 0; point < count; point++) {
      if (rim[point]) continue;
      solution[point] += (size / energy) * direction[point];
      residual[point] -= (size / energy) * pull[point];
    }
  }
  return solution.map((u, point) => (rim[point] ? 0 : PLUMPNESS * Math.sqrt(Math.max(u, 0.01))));
}
