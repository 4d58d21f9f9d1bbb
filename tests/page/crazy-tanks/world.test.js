// @vitest-environment happy-dom
import { Group, Vector2 } from "three";
import { expect, test, vi } from "vitest";
import { FIELD } from "../../../web/crazy-tanks/catalogue.js";
import { World } from "../../../web/crazy-tanks/scene/world.js";
import { copiesIn, filledSlots } from "../kit/drawing/copies.js";
import { state, tank } from "./match.js";

// Its clouds are painted on a canvas.
vi.mock("../../../web/crazy-tanks/scene/sky/sky.js", () => ({ sky: () => new Group(), WORLD_RADIUS: 6000 }));

const BLASTS = [
  { ammo: "high-explosive", position: [10, 10, 5], reach: 14, radius: 7 },
  { ammo: "incendiary", position: [16, 10, 0], reach: 14, radius: 4 },
  { ammo: "sand", position: [-30, 10, 20], reach: 0, radius: 18 },
];

/** A page that has just joined a match. */
function joined(now, scorches = []) {
  const size = new Vector2(1280, 720);
  const stage = Object.assign(new EventTarget(), {
    renderer: { copyTextureToTexture() {} },
    size,
    tier: "high",
    warm() {},
    render() {},
  });
  const world = new World(stage, Object.assign(filledSlots(), { load() {} }), { play() {} });
  const heights = new Float32Array(FIELD.columns * FIELD.rows).fill(10);
  world.take({
    cut: true,
    state: now,
    arrays: { heights },
    events: [{ kind: "scenery", props: [], scorches }],
  });
  world.camera.cut();
  const drawStill = () =>
    world.drawMatch({ previous: now, state: now, blend: 1 }, new DOMRect(0, 0, ...size), 0);
  drawStill();
  return { world, size, drawStill };
}

const sootOf = ({ heightMap }) => heightMap.survey.filter((_, at) => at % 4 === 3).join();

test("a page that joins late has the scorch marks of one that saw the blasts", () => {
  const { world } = joined(state());
  const clean = sootOf(world);
  const events = BLASTS.map((blast) => ({ ...blast, kind: "blast", surface: "ground" }));
  world.take({ state: state(), arrays: {}, events });
  expect(sootOf(world) === clean).toBe(false);
  expect(sootOf(world) === sootOf(joined(state(), BLASTS).world)).toBe(true);
});

test("the first picture after a jump in time has its wrecks burnt and its barrels aimed", () => {
  const { world } = joined(state({ tanks: [tank(0, { bearing: 270 }), tank(1, { fate: "wrecked" })] }));
  const [living, wreck] = world.figures;
  expect(living.muzzle.x - living.place.x).toBeCloseTo(-6.4 * Math.SQRT1_2, 1);
  expect(copiesIn(wreck)[0].red).toBeLessThan(copiesIn(living)[0].red / 4);
});

test("six tanks have a figure each, and those in another chassis's colour are coated", () => {
  const { world } = joined(state({ tanks: [0, 1, 2, 3, 4, 5].map((seat) => tank(seat)) }));
  const hulls = world.figures.map((figure) => copiesIn(figure)[0]);
  expect(hulls.map(({ x }) => x)).toEqual([-60, -36, -12, 12, 36, 60]);
  expect(hulls.map(({ red }) => red < 0)).toEqual([false, false, false, true, true, true]);
});

test("a paused picture is framed again when the screen turns", () => {
  const { world, size, drawStill } = joined(state());
  size.set(390, 844);
  drawStill();
  for (const { place } of world.figures.slice(0, 3)) {
    const { x } = world.camera.onScreen(place);
    expect(x > 0 && x < size.x).toBe(true);
  }
});
