import { expect, test } from "vitest";
import { GRID, MARGIN, mould } from "../../../../web/toys/mould/mould.js";
import { painted, seeded } from "../strokes.js";

const [RED, NAVY, GOLD, WHITE, ERASER] = [
  [255, 0, 0, 255],
  [0, 0, 128, 255],
  [255, 215, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
const disc = (x, y, radius, colour = RED) => [[[x, y]], 2 * radius, colour];

/** The toy's mesh, with the vertices that lie together made one. */
function toyOf(pixels, openGaps = true) {
  const { position, normal, corners, back } = mould(pixels, new Uint8ClampedArray(pixels.length), openGaps);
  const count = position.length / 3;
  const points = Array.from({ length: count }, (_, at) => [
    position[3 * at],
    position[3 * at + 1],
    position[3 * at + 2],
  ]);
  const welded = corners.map((corner) => (points[corner][2] === 0 ? corner % (count / 2) : corner));
  const parents = Int32Array.from(points.keys());
  const rootOf = (point) => {
    while (parents[point] !== point) point = parents[point] = parents[parents[point]];
    return point;
  };
  const edges = new Map();
  let volume = 0;
  for (const [at, from] of welded.entries()) {
    const to = welded[at % 3 === 2 ? at - 2 : at + 1];
    edges.set(from * count + to, (edges.get(from * count + to) ?? 0) + 1);
    parents[rootOf(from)] = rootOf(to);
    const [a, b] = [points[from], points[to]];
    volume += ((a[0] * b[1] - a[1] * b[0]) * (a[2] + b[2] + points[welded[at % 3 ? at - 1 : at + 2]][2])) / 6;
  }
  const used = new Set(welded);
  const span = (values) => Math.max(...values) - Math.min(...values);
  return {
    points,
    span,
    volume,
    backAt: (x, y) => [...back.subarray(4 * (y * GRID + x), 4 * (y * GRID + x + 1))],
    extents: [0, 1, 2].map((axis) => span(points.map((point) => point[axis]))),
    sound:
      position.every(Number.isFinite) &&
      points.every((_, at) => Math.abs(Math.hypot(...normal.subarray(3 * at, 3 * at + 3)) - 1) < 1e-3),
    closed: [...edges].every(
      ([edge, uses]) => edges.get((edge % count) * count + Math.floor(edge / count)) === uses,
    ),
    watertight: edges.size === welded.length,
    bodies: new Set([...used].map(rootOf)).size,
    euler: used.size - edges.size / 2 + welded.length / 3,
  };
}

const drawn = (...strokes) => toyOf(painted(GRID, ...strokes));

function scribble(seed) {
  const random = seeded(seed * 7919);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const place = () => [0, 1].map(() => MARGIN + Math.floor(random() * (GRID - 2 * MARGIN)));
  return [
    ...some(6, () => [some(8, place), pick([1, 3, 7, 18, 40, 90]), pick([RED, NAVY, GOLD, ERASER])]),
    disc(...place(), 1),
  ];
}

const STEPS = Array.from({ length: 13 }, (_, step) => 14 + 19 * step);
test.each([
  ["a dot", [disc(128, 128, 1)]],
  [
    "a hair beside a blob",
    [
      [
        [
          [13, 13],
          [13, 18],
        ],
        18,
        RED,
      ],
      [
        [
          [13, 13],
          [13, 35],
        ],
        1,
        RED,
      ],
    ],
  ],
  [
    "a field of specks",
    STEPS.flatMap((x) =>
      STEPS.map((y) => [
        [
          [x, y],
          [x + 1, y],
        ],
        1,
        RED,
      ]),
    ),
  ],
  [
    "a full pad",
    STEPS.map((y) => [
      [
        [23, Math.min(Math.max(y, 23), 233)],
        [233, Math.min(Math.max(y, 23), 233)],
      ],
      21,
      RED,
    ]),
  ],
  ...Array.from({ length: 30 }, (_, seed) => [`scribble ${seed}`, scribble(seed + 1)]),
])("%s makes one closed, finite toy", (_, strokes) => {
  const toy = drawn(...strokes);
  expect(toy).toMatchObject({ sound: true, closed: true, bodies: 1 });
  expect(toy.volume).toBeGreaterThan(0);
  expect(Math.max(...toy.extents)).toBeLessThanOrEqual(1);
});

test("a disc is plump, and its rim is round", () => {
  const { watertight, extents, points, span } = drawn(disc(128, 128, 110));
  expect(watertight).toBe(true);
  expect(extents[2] / extents[0]).toSatisfy((ratio) => ratio > 0.75 && ratio < 1);
  const rim = points.filter(([, , z]) => z === 0);
  const [midX, midY] = [0, 1].map((axis) => rim.reduce((sum, point) => sum + point[axis], 0) / rim.length);
  expect(span(rim.map(([x, y]) => Math.hypot(x - midX, y - midY)))).toBeLessThan(1 / GRID);
});

test("a hair of a line becomes a limb", () => {
  expect(
    Math.min(
      ...drawn([
        [
          [128, 13],
          [128, 243],
        ],
        1,
        NAVY,
      ]).extents,
    ),
  ).toBeGreaterThan(0.04);
});

test("a raised arm stays clear of the head, except in a drawing that was stored before that was so", () => {
  const limbs = [
    [
      [128, 40],
      [128, 240],
    ],
    [
      [128, 90],
      [90, 74],
      [90, 16],
    ],
  ].map((places) => [places, 5, NAVY]);
  const pixels = painted(GRID, disc(128, 44, 30), ...limbs);
  const bridged = ({ points }) =>
    points.some(([x, y]) => Math.hypot((x + 0.5) * GRID - 95.5, (1 - y) * GRID - 44) < 1.3);
  expect([bridged(toyOf(pixels)), toyOf(pixels).euler, bridged(toyOf(pixels, false))]).toEqual([
    false,
    2,
    true,
  ]);
});

test("an erased hole stays", () => {
  expect(drawn(disc(128, 128, 110), disc(128, 128, 12, ERASER)).euler).toBe(0);
});

test("the back has the body's colours and no face", () => {
  const face = [
    disc(95, 90, 16, WHITE),
    disc(161, 90, 16, WHITE),
    [
      [
        [100, 135],
        [156, 135],
      ],
      7,
      NAVY,
    ],
  ];
  const { backAt } = drawn(disc(128, 110, 95), ...face, disc(128, 215, 28, GOLD));
  const behindFace = Array.from({ length: 90 * 116 }, (_, at) =>
    String(backAt(70 + (at % 116), 60 + Math.floor(at / 116))),
  );
  expect(new Set(behindFace)).toEqual(new Set([String(RED)]));
  expect(backAt(128, 220)).toEqual(GOLD);
});
