import { Color, Matrix4, PerspectiveCamera, PlaneGeometry, Vector3 } from "three";
import { expect, test } from "vitest";
import { Quads } from "../../../../web/kit/effects/quads.js";
import { Batch } from "../../../../web/kit/models/batch.js";
import { LodBatch } from "../../../../web/kit/models/lod-batch.js";
import { viewOf } from "../../../../web/kit/stage/view.js";
import { copiesIn, filledSlots } from "./copies.js";

const at = (/** @type {number} */ z) => new Matrix4().makeTranslation(0, 0, z);

test("a batch draws every copy, however few it had room for", () => {
  const batch = new Batch(filledSlots(), "toy", { capacity: 2, light: new Color(0.5, 1, 1) }).begin();
  for (const z of [1, 2, 3, 4, 5]) batch.place(at(z), { tint: new Color(z, 1, 1) });
  batch.end();
  expect(copiesIn(batch)).toMatchObject([1, 2, 3, 4, 5].map((z) => ({ z, red: z / 2 })));
  batch.begin().end();
  expect(copiesIn(batch)).toEqual([]);
});

test("so do quads, as four corners each", () => {
  const quads = new Quads(1, {});
  for (const x of [1, 2, 3]) quads.put(x, 0, 0, 1, 10 * x);
  const { attributes, index, drawRange } = quads.geometry;
  const corners = [...(index?.array.slice(0, drawRange.count) ?? [])];
  expect(corners.map((corner) => attributes.place.getX(corner) + attributes.look.getX(corner))).toEqual(
    [11, 22, 33].flatMap((sum) => Array(6).fill(sum)),
  );
});

test("and as instances of a shape that they are given", () => {
  const quads = new Quads(1, {}, new PlaneGeometry());
  for (const x of [1, 2, 3]) quads.put(x, 0, 0, 1, 10 * x);
  const { place, look } = quads.geometry.attributes;
  expect(quads.geometry).toHaveProperty("instanceCount", 3);
  expect([0, 1, 2].map((quad) => place.getX(quad) + look.getX(quad))).toEqual([11, 22, 33]);
});

test.each([
  [false, [[-5], [-20, -200]]],
  [true, [[-5], [-20], [-200]]],
])(
  "a copy's detail follows its distance, and one behind the eye is left out (coarse: %s)",
  (coarse, levels) => {
    const sight = { eye: new Vector3(), close: 10, coarse, frustum: viewOf(new PerspectiveCamera()) };
    const batch = new LodBatch(filledSlots(), "toy", { detail: "crowd", roughBeyond: 100 }).begin();
    for (const z of [5, -5, -20, -200]) batch.place(at(z), {}, sight);
    batch.end();
    expect(batch.children.map((level) => copiesIn(level).map(({ z }) => z))).toEqual(levels);
  },
);
