import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { AnimationMixer, BufferAttribute, BufferGeometry, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { deform } from "../../../../web/toys/glb/geometry/vertices.js";
import { withLimb, withLimbMoved } from "../../../../web/toys/limbs/edits.js";
import { skinnedScene } from "../../../../web/toys/limbs/skinned-scene.js";
import { GRID, MARGIN } from "../../../../web/toys/mould/mould.js";
import { noSamples, SAMPLES } from "../samples.js";
import { seeded } from "../strokes.js";
import { alive, CREATURES, lifeless, pixelsOf } from "./figures.js";

const shapes = Object.fromEntries(
  Object.entries(CREATURES).map(([name, strokes]) => [name, lifeless(pixelsOf(strokes))]),
);
const toys = Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, alive(shape)]));
const kindsOf = ({ tips }) =>
  tips
    .map(({ kind }) => kind)
    .sort()
    .join(" ");

function posed({ surfaces: [{ attributes }], rig }, row) {
  const position = new BufferAttribute(attributes.position.array.slice(), 3);
  const frame = rig.palette.subarray(16 * rig.joints * row);
  deform(
    new BufferGeometry().setAttribute("position", position),
    attributes.joints.array,
    attributes.weights.array,
    frame,
  );
  return position;
}

/** The most that any edge is stretched, and the share of the surface that is turned inside out, in a frame. */
function strain(toy, row) {
  const [{ full, attributes }] = toy.surfaces;
  const { joints, palette } = toy.rig;
  const [rest, moved] = [new BufferAttribute(attributes.position.array, 3), posed(toy, row)];
  const [a, b, c, normal, carried] = Array.from({ length: 5 }, () => new Vector3());
  const measure = (points, first, into) => {
    a.fromBufferAttribute(points, full[first]);
    b.fromBufferAttribute(points, full[first + 1]).sub(a);
    into.crossVectors(b, c.fromBufferAttribute(points, full[first + 2]).sub(a));
    return b.length();
  };
  let [stretch, folded, area] = [0, 0, 0];
  for (let first = 0; first < full.length; first += 3) {
    const [before, after] = [measure(rest, first, carried), measure(moved, first, normal)];
    const bone = 16 * (joints * row + attributes.joints.array[4 * full[first]]);
    area += carried.length();
    const size = carried.length();
    carried.transformDirection({ elements: palette.subarray(bone) });
    if (carried.dot(normal) < 0) folded += size;
    if (before > 0.5 / GRID) stretch = Math.max(stretch, after / before);
  }
  return { stretch, folded: folded / area };
}

function scribble(seed) {
  const random = seeded(seed * 7919);
  const place = () => 30 + 196 * random();
  const strokes = Array.from({ length: 5 }, () => [
    4 + 40 * random() ** 2,
    ...Array.from({ length: 6 }, place),
  ]);
  return alive(lifeless(pixelsOf(strokes)));
}

test.each([
  ["person", "arm arm head leg leg", 0],
  ["stick", "arm arm leg leg", 0],
  ["horse", "head leg leg leg leg tail", 1],
  ["octopus", "leg leg leg leg leg leg leg", 0],
  ["rabbit", "ear ear leg leg", 0],
  ["snake", "tail", 1],
  ["blob", "", 0],
])("a %s has the limbs: %s", (name, kinds, facing) => {
  expect([kindsOf(toys[name]), toys[name].facing]).toEqual([kinds, facing]);
});

test.each([...Object.entries(toys), ...[1, 2, 3].map((seed) => [`scribble ${seed}`, scribble(seed)])])(
  "no clip tears or folds a %s",
  (_, toy) => {
    const { run, actions } = toy.rig;
    for (const { firstRow } of [run, ...Object.values(actions)]) {
      for (const frame of [5, 17]) {
        const { stretch, folded } = strain(toy, firstRow + frame);
        expect(stretch).toBeLessThan(2.6);
        expect(folded).toBeLessThan(0.002);
      }
    }
  },
);

test("feet take turns to leave the ground, and a blob hops", () => {
  const lowest = (toy, frame, side = 0) => {
    const points = posed(toy, toy.rig.run.firstRow + frame);
    let low = Infinity;
    for (let at = 0; at < points.count; at++)
      if (side * points.getX(at) >= 0) low = Math.min(low, points.getY(at));
    return low;
  };
  const gap = (frame) => lowest(toys.person, frame, -1) - lowest(toys.person, frame, 1);
  expect(gap(6)).toBeGreaterThan(0.02);
  expect(gap(18)).toBeLessThan(-0.02);
  expect(lowest(toys.blob, 12) - lowest(toys.blob, 0)).toBeGreaterThan(0.15);
});

describe("the player's word", () => {
  const hand = toys.stick.tips.find(({ kind, x }) => kind === "arm" && x < 128);
  const edited = (edits, name = "stick") => alive(shapes[name], edits);

  test("relabels and removes a limb", () => {
    expect(kindsOf(edited(withLimb([], hand, "tail")))).toMatch(/leg leg tail$/);
    expect(edited(withLimb(withLimb([], hand, "tail"), hand, "none")).tips).toHaveLength(3);
  });

  test("moves a tip, and the old one is not found again", () => {
    const { tips } = edited(withLimbMoved([], hand, { x: 90, y: 109 }, "arm"));
    const left = tips.filter(({ kind, x }) => kind === "arm" && x < 128);
    expect(left.map(({ x }) => x)).toEqual([expect.closeTo(90, -1)]);
  });

  test("adds a limb to a blob, but none where nothing is drawn", () => {
    expect(kindsOf(edited(withLimb([], { x: 100, y: 206 }, "leg"), "blob"))).toBe("leg");
    expect(kindsOf(edited(withLimb([], { x: 5, y: 5 }, "leg"), "blob"))).toBe("");
  });
});

test("the downloaded skeleton plays what the game does", () => {
  const toy = toys.horse;
  const { scene, animations } = skinnedScene(toy, "body");
  expect(animations.map(({ name }) => name)).toEqual(["idle", "run", "cheer"]);
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[1]).play();
  mixer.update(animations[1].duration / 4);
  scene.updateMatrixWorld();
  const inGame = posed(toy, toy.rig.run.firstRow + 6);
  for (let vertex = 0; vertex < inGame.count; vertex += 97) {
    const played = scene.children[0].getVertexPosition(vertex, new Vector3());
    played.y += toy.bounds[0][1];
    expect(played.distanceTo(new Vector3().fromBufferAttribute(inGame, vertex))).toBeLessThan(1e-4);
  }
});

test.skipIf(noSamples)("a limb ends near each hand and foot of real drawings", () => {
  const joints = JSON.parse(readFileSync(`${SAMPLES}drawings/joints.json`, "utf8"));
  const gaps = Object.entries(joints).flatMap(([name, ends]) => {
    const { data, width, height } = PNG.sync.read(readFileSync(`${SAMPLES}drawings/${name}.mask.png`));
    const scale = (GRID - 2 * MARGIN) / Math.max(width, height);
    const pixels = new Uint8ClampedArray(4 * GRID * GRID).map((_, at) => {
      const [x, y] = [(at >> 2) % GRID, (at >> 2) / GRID].map((cell) => Math.floor((cell - MARGIN) / scale));
      return x >= 0 && x < width ? data[4 * (y * width + x)] : 0;
    });
    const { tips } = alive(lifeless(pixels));
    return Object.values(ends).map(([x, y]) =>
      Math.min(...tips.map((tip) => Math.hypot(tip.x - MARGIN - x * scale, tip.y - MARGIN - y * scale))),
    );
  });
  expect(gaps.filter((gap) => gap < (GRID - 2 * MARGIN) / 10)).toHaveLength(10);
});
