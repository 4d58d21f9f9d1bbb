import { readdirSync, readFileSync } from "node:fs";
import { Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { transformOf } from "../../../../web/toys/glb/read/paint.js";
import { noSamples, SAMPLES } from "../samples.js";
import {
  BLUE,
  ball,
  box,
  dataUri,
  GREEN,
  instanced,
  joined,
  meshopt,
  plain,
  RED,
  skinned,
} from "./exports.js";
import { imported, near, placed, volumeOf } from "./importing.js";

const ROUND = [2, 2, 2];
const SPEC_GLOSS = "KHR_materials_pbrSpecularGlossiness";

/** Two specks, far apart, until the default weight is applied. */
function morphed() {
  const [specks, balls] = [joined(ball(0.001, [50, 0, 0]), ball(0.001)), joined(ball(), ball())];
  const shift = balls.attributes.position.array.map(
    (value, at) => value - specks.attributes.position.array[at],
  );
  return plain(GREEN, specks).edit(({ meshes }, file) => {
    meshes[0].weights = [1];
    file.primitive.targets = [{ POSITION: file.accessor(shift, 3) }];
  });
}

const vertexPainted = () =>
  plain().edit((_, file) => {
    const colours = Array.from({ length: ball().attributes.position.count }, () => BLUE).flat();
    Object.assign(file.primitive, { material: undefined }).attributes.COLOR_0 = file.accessor(colours, 4);
  });

const litAndFilmed = () =>
  plain(GREEN)
    .require("KHR_lights_punctual")
    .edit((json) => {
      json.nodes.push({
        translation: [0, 0, 900],
        camera: 0,
        extensions: { KHR_lights_punctual: { light: 0 } },
      });
      json.scenes[0].nodes.push(1);
      json.cameras = [{ type: "perspective", perspective: { yfov: 1, znear: 1 } }];
      json.extensions = { KHR_lights_punctual: { lights: [{ type: "directional", intensity: 900 }] } };
    });

const embeddedBuffer = () =>
  plain(GREEN).edit((json, file) => {
    json.buffers = [{ uri: dataUri(file.binary), byteLength: file.binary.length }];
    file.binary = Buffer.alloc(0);
  });

const drawnAs = (mode) => plain().edit((_, { primitive }) => Object.assign(primitive, { mode }));

test.each([
  ["a buffer in a data URI", embeddedBuffer, GREEN, ROUND],
  ["meshopt", () => meshopt(plain(GREEN)), GREEN, ROUND],
  ["a skin", () => skinned(BLUE), BLUE, [2 / 1.75, 2, 2 / 1.75]],
  ["a morph", morphed, GREEN, ROUND],
  [
    "instances",
    () =>
      instanced([
        [0, 0, 0],
        [8, 0, 0],
        [0, 8, 0],
      ]),
    RED,
    [2, 2, 0.4],
  ],
  ["a place far off centre", () => plain(GREEN, ball(), { translation: [5e8, -2e8, 1e9] }), GREEN, ROUND],
  ["tiny units", () => plain(RED, ball(), { scale: [1e-4, 1e-4, 1e-4] }), RED, ROUND],
  [
    "huge units",
    () => plain(RED, ball(), { scale: [1e4, 1e4, 1e4], translation: [3e6, 0, -1e6] }),
    RED,
    ROUND,
  ],
  [
    "a second scene",
    () =>
      plain(RED, box(9, 1, 1))
        .show(ball(), BLUE)
        .edit((json) => Object.assign(json, { scene: 1, scenes: [{ nodes: [0] }, { nodes: [1] }] })),
    BLUE,
    ROUND,
  ],
  ["a light and a camera", litAndFilmed, GREEN, ROUND],
  ["vertex colours", vertexPainted, BLUE, ROUND],
  ["points", () => drawnAs(0), RED, ROUND],
  ["lines", () => drawnAs(3), RED, ROUND],
  ["a mirror image", () => plain(RED, box(1, 2, 4), { scale: [-1, 1, 1] }), RED, [0.5, 1, 2]],
  [
    "spec-gloss",
    () =>
      plain()
        .require(SPEC_GLOSS)
        .edit(({ materials }) => (materials[0] = { extensions: { [SPEC_GLOSS]: { diffuseFactor: GREEN } } })),
    GREEN,
    ROUND,
  ],
])("a file with %s is centred, sized, right side out and in its colour", async (_, make, colour, span) => {
  const figure = await imported(await make());
  const [{ attributes, full }] = figure.surfaces;
  expect(placed(figure)).toMatchObject({ span: near(span), middle: expect.closeTo(0) });
  expect([...attributes.color.array.slice(0, 4)]).toEqual(colour);
  expect(volumeOf(attributes.position.array, full)).toBeGreaterThan(0);
});

test("a thrown sword lies flat", async () => {
  expect(placed(await imported(plain(RED, box(1, 8, 0.2))), "returning").span).toEqual(near([0.25, 0.05, 2]));
});

test("a texture is scaled, then turned, then shifted", () => {
  const matrix = transformOf({ offset: [5, 7], scale: [2, 3], rotation: Math.PI / 2 });
  // A quarter turn takes U, which is stretched by 2, to -V.
  expect(new Vector3(1, 1, 1).applyMatrix3(matrix).toArray()).toEqual(near([5 + 3, 7 - 2, 1], 6));
});

describe.skipIf(noSamples)("a published sample without textures fills its slot, and is not black", () => {
  const read = (name) => readFileSync(`${SAMPLES}glb/${name}`);
  const names = noSamples
    ? []
    : readdirSync(`${SAMPLES}glb`).filter(
        (name) => name.endsWith(".glb") && !read(name).includes('"textures"'),
      );
  test.for(noSamples ? ["none"] : names)("%s", async (name) => {
    const figure = await imported(read(name));
    const { span, middle } = placed(figure);
    expect([Math.max(...span), middle]).toEqual(near([2, 0]));
    expect(
      figure.surfaces.some(({ attributes }) =>
        attributes.color.array.some((value, at) => at % 4 < 3 && value > 0.1),
      ),
    ).toBe(true);
  });
});
