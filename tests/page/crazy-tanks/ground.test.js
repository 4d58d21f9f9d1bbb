import { Box3, BufferAttribute, BufferGeometry, MeshBasicMaterial } from "three";
import { expect, test } from "vitest";
import { FIELD } from "../../../web/crazy-tanks/catalogue.js";
import { GroundPicture, TILE, TILES_A_FRAME } from "../../../web/crazy-tanks/scene/land/ground-picture.js";
import { weaveCoarse } from "../../../web/crazy-tanks/scene/land/weave.js";
import { OpenWater } from "../../../web/crazy-tanks/scene/sea/open-water.js";
import { WORLD_RADIUS } from "../../../web/crazy-tanks/scene/sky/sky.js";

const { width, depth, columns, rows } = FIELD;
const TILES = Math.ceil(width / TILE) * Math.ceil(depth / TILE);

function painter() {
  const picture = new GroundPicture(new BufferGeometry(), new MeshBasicMaterial());
  const survey = new Uint8ClampedArray(4 * columns * rows);
  /** Gives the row and column of each tile that a frame paints. */
  function frame(still = false) {
    const painted = [];
    let target;
    const renderer = {
      setRenderTarget(next) {
        target = next;
      },
      render({ geometry: { drawRange } }) {
        const [west, east] = [target.scissor.x, target.scissor.x + target.scissor.width].map(
          (edge) => (edge / target.width) * (width / TILE),
        );
        for (let column = Math.round(west); column < east - 0.1; column++)
          painted.push(`${drawRange.start} ${column}`);
      },
    };
    picture.follow(
      survey,
      [...Array(rows).keys()].map((row) => row / TILE),
    );
    picture.paint(renderer, still);
    return painted;
  }
  return { picture, survey, frame };
}

test("the ground's picture is painted whole, and then only where it changes", () => {
  const { survey, frame } = painter();
  expect(new Set(frame()).size).toBe(TILES);
  expect(frame()).toEqual([]);
  for (const column of [2.5 * TILE - 1, 20.5 * TILE - 1]) survey[4 * (3 * TILE * columns + column)] = 9;
  expect(frame()).toEqual(["2 1", "2 2", "2 19", "2 20", "3 1", "3 2", "3 19", "3 20"]);
  expect(frame()).toEqual([]);
});

test("ground that goes on changing everywhere is shared among frames, which reach every tile", () => {
  const { survey, frame } = painter();
  frame();
  const frames = Array.from({ length: Math.ceil(TILES / TILES_A_FRAME) }, (_, index) => {
    survey.fill(index + 1);
    return frame();
  });
  expect(new Set(frames.map(({ length }) => length))).toEqual(new Set([TILES_A_FRAME]));
  expect(new Set(frames.flat()).size).toBe(TILES);
});

test("a faded picture is painted over some frames, or at once in a still one", () => {
  const { picture, frame } = painter();
  frame();
  picture.fade();
  const counts = [frame(), frame(true), frame()].map(({ length }) => length);
  expect(counts).toEqual([TILES_A_FRAME, TILES - TILES_A_FRAME, 0]);
  picture.fade(new Box3().setFromArray([-999, 0, -999, 9 - width / 2, 0, 1 - depth / 2]));
  expect(frame()).toEqual(["0 0", "0 1"]);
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
