import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { boundsOf } from "../../../../web/toys/glb/animation/rigging.js";
import { noSamples, SAMPLES } from "../samples.js";
import { ball, RED, skinned, tiedTo } from "./exports.js";
import { imported, near } from "./importing.js";

const BREATH = [
  [0, 1.5, 0],
  [0, 1.6, 0],
  [0, 1.5, 0],
];
const STRIDE = [
  [0, 1.5, 4],
  [0, 1.5, -4],
  [0, 1.5, 4],
];

/** The corners round a figure in each frame of a clip. */
const boxesOf = ({ surfaces, rig }, clip) =>
  Array.from({ length: rig[clip].rows }, (_, row) =>
    boundsOf(surfaces, { palette: rig.palette.subarray((rig[clip].firstRow + row) * rig.joints * 16) }),
  );

test("unnamed clips are told apart by their motion", async () => {
  const { clips } = await imported(skinned(RED, { NlaTrack: STRIDE, "NlaTrack.001": BREATH }));
  expect(clips).toMatchObject({ idle: 1, run: 0 });
});

test.skipIf(noSamples)("the fox surveys and runs whatever its clips are called", async () => {
  const { clips } = await imported(readFileSync(`${SAMPLES}faults/nla-clips.glb`));
  expect(clips).toMatchObject({ idle: 0, run: expect.toBeOneOf([1, 2]) });
});

test("a model without an idle clip rests between its strides", async () => {
  const figure = await imported(skinned(RED, { NlaTrack: STRIDE }));
  expect(figure.clips).toMatchObject({ idle: -1, run: 0 });
  for (const [low, high] of boxesOf(figure, "idle"))
    expect(Math.abs(high[2] - low[2] - 2)).toBeLessThan(0.15);
});

test("what a neutral bone holds travels with the body", async () => {
  const file = skinned(RED, {
    Run: [
      [0, 0, 0],
      [0, 0, 20],
      [0, 0, 40],
    ],
  });
  file.json.animations[0].channels[0].target.node = 1;
  const [speck, neutral] = [ball(0.1, [0, 1, 0]), file.add("nodes", { name: "neutral_bone" })];
  file.json.scenes[0].nodes.push(neutral);
  file.show(
    speck,
    RED,
    { skin: file.add("skins", { joints: [neutral] }) },
    tiedTo(file, speck.attributes.position.count, () => 0),
  );
  for (const corners of boxesOf(await imported(file), "run"))
    expect(corners.flat()).toEqual(near([-1, -1, -1, 1, 2.5, 1], 2));
});
