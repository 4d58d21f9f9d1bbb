import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { noSamples, SAMPLES } from "../samples.js";
import { seeded } from "../strokes.js";
import {
  ball,
  Export,
  GREEN,
  instanced,
  joined,
  plain,
  pngHeader,
  RED,
  skinned,
  textured,
} from "./exports.js";
import { complaintOf, imported } from "./importing.js";

const GOOD = plain().bytes;
const text = (content) => Buffer.from(content, "latin1");
const patched = (at, content) =>
  Buffer.concat([GOOD.subarray(0, at), text(content), GOOD.subarray(at + content.length)]);
const edited = (parts) => plain().edit((json) => Object.assign(json, parts));
const claiming = (accessor, count) => plain().edit(({ accessors }) => (accessors[accessor].count = count));
const nested = (depth) =>
  edited({
    nodes: Array.from({ length: depth }, (_, index) =>
      index < depth - 1 ? { children: [index + 1] } : { mesh: 0 },
    ),
  });
const copies = (count, shape) => instanced(Array(count).fill([0, 0, 0]), shape);
const NO_SIZE = { scale: [0, 0, 0] };

test.each([
  ["is empty", () => text("")],
  ["cut short", () => GOOD.subarray(0, 7)],
  ["cut short", () => GOOD.subarray(0, -1)],
  ["cut short", () => patched(12, "\xff\xff\xff\x7f")],
  ["not a GLB", () => pngHeader(8)],
  ["a .gltf text file", () => text(JSON.stringify(plain().json, null, 2))],
  ["an FBX file", () => text("Kaydara FBX Binary  \0\x1a\0")],
  ["an OBJ file", () => text("# Blender\no Cube\nv -1.0 1.0 1.0\n")],
  ["a ZIP archive", () => patched(0, "PK\x03\x04")],
  ["glTF 1", () => patched(4, "\x01")],
  ["outside file or address (/model.bin)", () => edited({ buffers: [{ uri: "/model.bin" }] })],
  ["the extension ACME_voxels", () => plain().require("ACME_voxels")],
  ["nothing to draw", () => new Export()],
  ["nothing to draw", () => plain(RED, ball(), NO_SIZE)],
  [
    "nothing to draw",
    () => plain(RED, ball(), NO_SIZE).show(ball(), RED, { ...NO_SIZE, translation: [2, 0, 0] }),
  ],
  ["textures is damaged", () => textured(text("DDS ".repeat(40)))],
  ["The file is damaged", () => patched(20, "?")],
  ["The file is damaged", () => plain().edit((_, { binary }) => binary.writeFloatLE(Number.NaN))],
  ["The file is damaged", () => plain(RED, joined(ball(), ball(1, [3e38, 0, 0])))],
  ["The file is damaged", () => claiming(0, 9)],
  ["The file is damaged", () => edited({ nodes: [{ mesh: 0, children: [0] }] })],
  ["2,000,001 triangles, and the limit is 2,000,000", () => claiming(3, 6_000_003)],
  ["3,200,000 triangles", () => copies(10_000)],
  ["more than 20,000 parts", () => copies(20_001, ball(1, [0, 0, 0], 0))],
  [
    "501 materials",
    () =>
      edited({ materials: Array(501).fill({}) }).edit(
        ({ meshes }, { primitive }) =>
          (meshes[0].primitives = Array.from({ length: 501 }, (_, material) => ({ ...primitive, material }))),
      ),
  ],
  ["the limit is 256 MB", () => claiming(1, 1e9)],
  ["8,193 × 8,193 pixels", () => textured(pngHeader(8193))],
  ["more than 268,435,456 pixels", () => textured(...Array(5).fill(pngHeader(8192)))],
  ["more than 128 deep", () => nested(129)],
  ["It is 15.1 MB, and the limit is 15 MB.", () => Buffer.concat([GOOD], 15 * 2 ** 20 + 1)],
])("%#: %s", async (words, make) => {
  expect(await complaintOf(make())).toContain(words);
});

test("the limits are exact", async () => {
  expect([await complaintOf(nested(128)), await complaintOf(Buffer.concat([GOOD], 15 * 2 ** 20))]).toEqual([
    "",
    "",
  ]);
});

test.skipIf(noSamples).each([
  ["scale-zero", "nothing to draw"],
  ["huge-texture", "13,000 × 13,000 pixels, and the limit is 8,192"],
  ["huge-coordinate", "is damaged"],
])("the sample %s: %s", async (name, words) => {
  expect(await complaintOf(readFileSync(`${SAMPLES}faults/${name}.glb`))).toContain(words);
});

const ODD_VALUES = [null, -1, 0, 1, 2, 2 ** 31, 0.5, 1e39, "", "x", [], [0, 0], {}, true];
const placesIn = (holder) =>
  Object.keys(holder)
    .filter((key) => key !== "min" && key !== "max")
    .flatMap((key) => [[holder, key], ...(typeof holder[key] === "object" ? placesIn(holder[key]) : [])]);

test("a file with a few values or bytes changed is refused in words, or else gives a sound figure", async () => {
  for (const level of ["warn", "error"]) vi.spyOn(console, level).mockImplementation(() => {});
  const random = seeded(6);
  const pick = (options) => options[Math.floor(random() * options.length)];
  const whole = skinned(GREEN, {
    Idle: [
      [0, 1.5, 0],
      [0, 0, 0],
      [0, 1.5, 0],
    ],
  });
  whole.show(ball(), whole.texture(pngHeader(8)));
  const taken = [];
  for (let round = 0; round < 40; round++) {
    let file = Object.assign(new Export(), { json: structuredClone(whole.json), binary: whole.binary });
    if (random() < 0.3) {
      file = whole.bytes;
      for (let left = pick([1, 8, 64]); left > 0; left--)
        file[Math.floor(random() * pick([24, file.length]))] = 256 * random();
    } else {
      const [holder, key] = pick(placesIn(file.json));
      holder[key] = pick(ODD_VALUES);
    }
    taken.push((await complaintOf(file)) === "");
    if (taken.at(-1)) expect((await imported(file)).bounds.flat().every(Number.isFinite)).toBe(true);
  }
  expect(new Set(taken)).toEqual(new Set([true, false]));
});
