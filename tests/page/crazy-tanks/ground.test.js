import { BufferAttribute, BufferGeometry, MeshBasicMaterial } from "three";
import { expect, test } from "vitest";
import { FIELD } from "../../../web/crazy-tanks/catalogue.js";
import { GroundPicture, STRIP } from "../../../web/crazy-tanks/scene/land/ground-picture.js";
import { weaveCoarse } from "../../../web/crazy-tanks/scene/land/weave.js";
import { OpenWater } from "../../../web/crazy-tanks/scene/sea/open-water.js";
import { WORLD_RADIUS } from "../../../web/crazy-tanks/scene/sky/sky.js";

const { width, depth, columns, rows } = FIELD;
const STRIPS = Math.ceil(depth / STRIP);

function painter() {
  const picture = new GroundPicture(new BufferGeometry(), new MeshBasicMaterial());
  const survey = new Uint8ClampedArray(4 * columns * rows);
  /** Gives the strips that a frame paints, and the share of each one's width. */
  function frame(still = false) {
    const painted = [];
    let target;
    const renderer = {
      setRenderTarget(next) {
        target = next;
      },
      render({ geometry: { drawRange } }) {
        for (let strip = drawRange.start; strip < drawRange.start + drawRange.count; strip++)
          painted.push([strip, target.scissor.width / target.width]);
      },
    };
    picture.follow(
      survey,
      [...Array(rows).keys()].map((row) => row / STRIP),
    );
    picture.paint(renderer, still);
    return painted;
  }
  return { picture, survey, frame };
}

test("the ground's picture is painted whole, and then only where it changes", () => {
  const { survey, frame } = painter();
  expect(frame()).toEqual([...Array(STRIPS).keys()].map((strip) => [strip, 1]));
  expect(frame()).toEqual([]);
  survey[4 * (3 * STRIP * columns + 100)] = 9;
  expect(frame().map(([strip, share]) => [strip, share < 0.05])).toEqual([
    [2, true],
    [3, true],
  ]);
  expect(frame()).toEqual([]);
});

test("a change to all of the ground is shared among frames, which reach every strip", () => {
  const { survey, frame } = painter();
  frame();
  const frames = [1, 2, 3, 4].map((value) => {
    survey.fill(value);
    return frame().map(([strip]) => strip);
  });
  expect(frames[0].length).toBeLessThan(STRIPS / 2);
  expect(new Set(frames.flat()).size).toBe(STRIPS);
});

test("a change that can wait is painted over some frames, or at once in a still one", () => {
  const { picture, frame } = painter();
  frame();
  picture.fade();
  expect([frame(), frame(), frame(true), frame()].map(({ length }) => length)).toEqual([1, 1, STRIPS - 2, 0]);
});

test("Low's ground spends its triangles on a crater, and has no cracks", () => {
  const placeOf = (sample) => [sample % columns, Math.floor(sample / columns)];
  const heights = new Float32Array(columns * rows).map((_, sample) => {
    const [x, z] = placeOf(sample);
    return Math.min(9, Math.hypot(x - 101, z - 63));
  });
  const index = new BufferAttribute(new Uint16Array(1.5 * width * depth), 1);
  const count = weaveCoarse(index, heights, -1)[depth];
  const extra = count / 3 - (width * depth) / 8;
  expect(extra).toBeGreaterThan(20);
  expect(extra).toBeLessThan(200);
  const sides = Array.from({ length: count }, (_, at) => [
    index.getX(at),
    index.getX(at % 3 === 2 ? at - 2 : at + 1),
  ]);
  const known = new Set(sides.map(String));
  const inland = (sample) => placeOf(sample).every((at, axis) => at > 0 && at < [width, depth][axis]);
  expect(sides.filter(([from, to]) => inland(from) && !known.has(`${to},${from}`))).toEqual([]);
});

test("open water covers the whole world but the land, with the shallows first", () => {
  const water = new OpenWater();
  const areaOf = (height) => {
    water.flood(new Float32Array(columns * rows).fill(height), 0, (x, z) => Math.hypot(x - 300, z) < 9);
    const { position } = water.attributes;
    return water.groups.map(({ start, count }) => {
      let area = 0;
      for (let at = start; at < start + count; at += 6) {
        const [across, along] = ["getX", "getZ"].map(
          (axis) => position[axis](at + 5) - position[axis](at) - 0.1,
        );
        area += across * along;
      }
      return area;
    });
  };
  const [[shallow, roundLand], [, flooded]] = [areaOf(5), areaOf(-5)];
  expect(shallow).toBeGreaterThan(250);
  expect(shallow).toBeLessThan(10_000);
  expect((flooded - roundLand) / (width * depth)).toBeCloseTo(1, 2);
  expect((shallow + flooded) / (2 * WORLD_RADIUS) ** 2).toBeCloseTo(1, 5);
});
