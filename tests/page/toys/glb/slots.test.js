// How `playbench models import` lays a model in its slot. tests/workshop/test_importing.py runs the command itself.
import { Box3, ConeGeometry, CylinderGeometry, Euler, Matrix4, Vector3 } from "three";
import { expect, test } from "vitest";
import { convert } from "../../../../tools/unpack/convert.js";
import { embedded } from "../../../../web/toys/glb/read/container.js";
import { ball, box, bufferOf, instanced, joined, meshopt, plain, RED, skinned } from "./exports.js";
import { near, volumeOf } from "./importing.js";

const SLOT = { name: "thing", ahead: "+z", lies: "upright", turret: null };
const HERO = { ...SLOT, name: "hero:cat", anchor: "ground", size: 2.4 };
const HULL = { ...SLOT, ahead: "+x", anchor: "hull", size: 8 };
const SHELL = { ...SLOT, ahead: "+x", anchor: "centre", size: 2, lies: "thin end ahead" };

async function laid(file, slot, facing = null) {
  const { gltf } = await convert(bufferOf(await file), slot, facing);
  const dataOf = (index) =>
    embedded(gltf.buffers[gltf.bufferViews[gltf.accessors[index].bufferView].buffer].uri);
  const shapes = gltf.meshes[0].primitives.map(({ attributes, indices }) => [
    new Float32Array(dataOf(attributes.POSITION)),
    new Uint32Array(dataOf(indices)),
  ]);
  const points = shapes.flatMap(([position]) =>
    Array.from({ length: position.length / 3 }, (_, at) => new Vector3().fromArray(position, 3 * at)),
  );
  const bounds = new Box3().setFromPoints(points);
  const volume = shapes.reduce((sum, shape) => sum + volumeOf(...shape), 0);
  return { points, bounds, volume, span: bounds.getSize(new Vector3()).toArray() };
}

test.each([
  [[770, 0, 0], null],
  [[700, 0, -70], "-z"],
])("a hero with its nose at %j stands centred and faces forward", async (nose, facing) => {
  const { bounds, points } = await laid(
    plain(RED, joined(ball(50, [700, 0, 0]), ball(10, nose))),
    HERO,
    facing,
  );
  expect([...bounds.min, ...bounds.max]).toEqual(near([-1.2, 0, -1.56, 1.2, 2.4, 1.56]));
  expect(points.find(({ y }) => y > 2.39).z).toBeLessThan(-0.3);
});

test.each([
  ["a skin", HERO, () => skinned(), [2.4 / 1.75, 2.4, 2.4 / 1.75]],
  ["meshopt", HERO, () => meshopt(skinned()), [2.4 / 1.75, 2.4, 2.4 / 1.75]],
  [
    "instances",
    HERO,
    () =>
      instanced([
        [0, 0, 0],
        [0, 2, 0],
      ]),
    [1.2, 2.4, 1.2],
  ],
  ["a mirror image", HERO, () => plain(RED, ball(), { scale: [-1, 2, 1] }), [1.2, 2.4, 1.2]],
  [
    "a disc",
    { ...SLOT, anchor: "centre", size: 3.2, lies: "flat" },
    () => plain(RED, box(1, 8, 8)),
    [3.2, 0.4, 3.2],
  ],
  [
    "a club",
    { ...SLOT, anchor: "centre", size: 2.5, lies: "pointing" },
    () => plain(RED, box(1, 5, 1)),
    [0.5, 0.5, 2.5],
  ],
  ["a hull", HULL, () => plain(RED, box(2, 1, 4)), [8, 2, 4]],
  ["a turret", { ...HULL, turret: 4 }, () => plain(RED, box(1, 0.4, 0.6)), [8, 4, 4.8]],
  [
    "an enemy, as it idles",
    { ...HERO, name: "enemy:red" },
    () =>
      skinned(RED, {
        Idle: [
          [0, 4, 0],
          [0, 4.1, 0],
          [0, 4, 0],
        ],
      }),
    [0.8, 2.4, 0.8],
  ],
])("%s is laid as its slot expects", async (_, slot, make, span) => {
  const model = await laid(make(), slot);
  expect(model.span).toEqual(near(span, 1.5));
  expect(model.volume).toBeGreaterThan(0);
});

test.each([
  [0, 0, 0],
  [0, -1.57, 0],
  [1.57, 0, 0],
  [0.3, 2, 0.5],
])("a barrel turned by %f, %f, %f is seated by its joint and muzzle", async (...angles) => {
  const tube = new CylinderGeometry(0.4, 0.4, 8).rotateX(Math.PI / 2).translate(0, 0, 4);
  const barrel = joined(ball(1, [0, 0, 0], 7), tube).applyMatrix4(
    new Matrix4().makeRotationFromEuler(new Euler(...angles)),
  );
  const { points } = await laid(plain(RED, barrel, { translation: [40, -7, 3] }), {
    ...SHELL,
    anchor: "joint",
    size: 6,
  });
  const muzzle = new Box3().setFromPoints(points.filter(({ x }) => x > 3)).getCenter(new Vector3());
  expect(muzzle.distanceTo(new Vector3(6, 0, 0))).toBeLessThan(0.03);
  expect(
    Math.max(...points.filter(({ x }) => x < -0.2).map((point) => Math.abs(point.length() - 6 / 8))),
  ).toBeLessThan(0.03);
});

test("a shell points along +X", async () => {
  const { points } = await laid(plain(RED, new ConeGeometry(1, 4)), SHELL);
  expect(
    points.reduce((tip, point) => (point.x > tip.x ? point : tip)).distanceTo(new Vector3(1, 0, 0)),
  ).toBeLessThan(0.03);
});
