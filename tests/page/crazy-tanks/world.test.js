// @vitest-environment happy-dom
import { Group, Vector2, Vector3 } from "three";
import { expect, test, vi } from "vitest";
import { FIELD } from "../../../web/crazy-tanks/catalogue.js";
import { Diorama } from "../../../web/crazy-tanks/scene/diorama.js";
import { dome } from "../../../web/crazy-tanks/scene/effects/balls.js";
import { MenuScene } from "../../../web/crazy-tanks/scene/menu-scene.js";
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
function joined(now, scorches = [], props = []) {
  const size = new Vector2(1280, 720);
  const stage = Object.assign(new EventTarget(), {
    renderer: { copyTextureToTexture() {} },
    size,
    tier: "high",
    warm() {},
    render() {},
  });
  const slots = Object.assign(filledSlots(), { load() {} });
  const diorama = new Diorama(stage, slots, { play() {} });
  const world = new World(diorama, slots);
  const heights = new Float32Array(FIELD.columns * FIELD.rows).fill(10);
  world.take({
    cut: true,
    state: now,
    arrays: { heights },
    events: [{ kind: "scenery", props, scorches }],
  });
  world.camera.cut();
  const drawStill = () =>
    world.drawMatch({ previous: now, state: now, blend: 1 }, new DOMRect(0, 0, ...size), 0);
  drawStill();
  return { diorama, world, size, drawStill };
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

test("a party's flags fly on its poster, and not behind the island editor", () => {
  const { diorama, world } = joined(state());
  let flagged;
  world.party = Object.assign(new Group(), {
    reset() {},
    draw({ length }) {
      flagged = length;
    },
  });
  world.clear();
  const [menu, window] = [new MenuScene(diorama), new DOMRect(0, 0, 1280, 720)];
  const { tanks } = state();
  menu.drawPoster({ tanks: tanks.map(({ tank }) => tank), colours: ["green", "red", "pink"] }, window, 0);
  expect(flagged).toBe(3);
  const island = { scenery: "ridge", props: [], arrays: { heights: world.heightMap.heights.slice() } };
  menu.drawRising(island, tanks, { points: [new Vector3()], margin: 9, bearing: 0, pitch: 45 }, window, 0);
  expect(flagged).toBe(0);
});

test("a felled palm casts no lasting shadow, and only the ground near it is repainted", () => {
  const palms = [-40, 40].map((x, id) => ({ id, slot: "palm", position: [x, 10, 0], scale: 1, turn: 0 }));
  const { scenery } = joined(state(), [], palms).diorama.island;
  scenery.alter({ id: 0, change: "fallen", bearing: 0 }, 10);
  scenery.move(0.1, { x: 1, z: 0, speed: 1 });
  scenery.drawStanding({ eye: new Vector3(), close: 0 });
  expect([...new Set(copiesIn(scenery).map(({ x }) => x))]).toEqual([40]);
  const [box] = scenery.disturbed;
  expect(palms.map(({ position }) => box.containsPoint(new Vector3(...position)))).toEqual([true, false]);
});

test.each([[[7]], [[12, 6]], [[30, 20, 14, 7]]])(
  "a puff's dome of rings %j covers its whole disc once",
  (rings) => {
    const { index, attributes } = dome(rings);
    const areas = Array.from({ length: index.count / 3 }, (_, at) => {
      const [a, b, c] = [0, 1, 2].map((corner) =>
        new Vector2().fromBufferAttribute(attributes.position, index.getX(3 * at + corner)),
      );
      return b.sub(a).cross(c.sub(a)) / 2;
    });
    const rim = (rings[0] / 2) * Math.sin((2 * Math.PI) / rings[0]);
    expect(Math.min(...areas)).toBeGreaterThan(0);
    expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(rim, 4);
  },
);

test("a Cataclysm's cloud hides what is behind its head until it pops", () => {
  const { diorama, world } = joined(state());
  const blast = { kind: "blast", ammo: "cataclysm", position: [0, 10, 0], reach: 30, radius: 23 };
  world.take({ state: state(), arrays: {}, events: [{ ...blast, surface: "ground" }] });
  const behind = new Vector3(0, 58, 0).lerp(world.camera.position, -0.5);
  const hidden = [0.1, 1, 3].map((seconds) => {
    diorama.effects.draw(seconds, { x: 0, z: 0 }, () => {});
    return [behind, behind.clone().setY(300)].map((point) => world.mushrooms.hides(point));
  });
  expect(hidden.flat()).toEqual([false, false, true, false, false, false]);
});
