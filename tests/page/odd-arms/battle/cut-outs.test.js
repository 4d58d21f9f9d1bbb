// @vitest-environment happy-dom
import { Box2, BoxGeometry, Group, Mesh, MeshStandardMaterial, Vector2, Vector3 } from "three";
import { expect, test } from "vitest";
import { Batch } from "../../../../web/kit/models/batch.js";
import { Model } from "../../../../web/kit/models/model.js";
import { Camera } from "../../../../web/odd-arms/scene/camera.js";
import { CORNERS, HEADINGS } from "../../../../web/odd-arms/scene/cut-outs/card.js";
import { CutOuts } from "../../../../web/odd-arms/scene/cut-outs/cut-outs.js";
import { Sheet } from "../../../../web/odd-arms/scene/cut-outs/sheet.js";
import { Shelves } from "../../../../web/odd-arms/scene/cut-outs/shelves.js";
import { Stance } from "../../../../web/odd-arms/scene/figures/stance.js";
import { copiesIn } from "../../kit/drawing/copies.js";

/** A post, with an arm that may swing right out to the side. */
function toy(motion) {
  const [post, arm] = [0.5, 0.2].map(
    (side) => new Mesh(new BoxGeometry(side, 2, side), new MeshStandardMaterial()),
  );
  arm.userData.motion = motion && {
    kind: "swing",
    pivot: [0, 1, 0],
    axis: [0, 0, 1],
    amount: 1.57,
    ...motion,
  };
  return new Model({ anchor: "ground", size: 2 }, new Group().add(post, arm));
}

function desk(motion) {
  const taken = [];
  const nothing = () => {};
  const renderer = new Proxy(
    { capabilities: { maxTextureSize: 4096 }, copyTextureToTexture: (...given) => taken.push(given[3]) },
    { get: (known, name) => known[name] ?? nothing },
  );
  const stage = Object.assign(new EventTarget(), { renderer });
  let model = toy(motion);
  const slots = Object.assign(new EventTarget(), { get: () => model });
  const camera = new Camera(new Vector2(1280, 720));
  camera.follow(new Vector3(), 0);
  const batch = new Batch(slots, "toy", { cutOut: true });
  const battle = Object.assign(new Group().add(batch), { heroes: [] });
  const cutOuts = new CutOuts(stage, slots, camera);
  /** Draws frames of these copies, and gives how many the last showed as models, and the corners of its cards. */
  function show(copies, frames = HEADINGS, busy = false) {
    for (let frame = 0; frame < frames; frame++) {
      batch.begin();
      for (const { z = 0, yaw, lean } of copies) new Stance().at(0, 0, z).turned(yaw, lean).placeIn(batch);
      batch.end();
      cutOuts.draw(battle, busy);
    }
    const { attributes, drawRange } = cutOuts.cards.geometry;
    const cards = Array.from({ length: drawRange.count / 3 / (CORNERS - 2) }, (_, card) => ({
      depth: attributes.depth.getX(card * CORNERS),
      texel: new Vector2().fromBufferAttribute(attributes.texel, card * CORNERS),
    }));
    return { models: copiesIn(batch).length, cards };
  }
  const swap = () => {
    model = toy();
    slots.dispatchEvent(new Event("change"));
  };
  return { show, taken, swap, restore: () => stage.dispatchEvent(new Event("restored")) };
}

test("a batch draws its own copies until every heading has a picture, and then cards do, from the back", () => {
  const { show, taken } = desk();
  const copies = [{ z: 3 }, { z: -4 }, { z: 1 }];
  expect(show(copies, 1)).toEqual({ models: 3, cards: [] });
  expect(taken.length).toBeLessThan(HEADINGS / 2);
  const { models, cards } = show(copies);
  const depths = cards.map(({ depth }) => depth);
  expect([models, new Set(depths).size, taken.length]).toEqual([0, 3, HEADINGS]);
  expect(depths).toEqual(depths.toSorted((a, b) => a - b));
});

test("in a boss fight, headings come as fast as ever, and poses slowly", () => {
  const [calm, busy] = [false, true].map((busy) => {
    const { show, taken } = desk({ rate: 2 });
    return [3, 20].map((frames) => show([{}], frames, busy) && taken.length);
  });
  expect(busy[0]).toBe(calm[0]);
  expect(busy[1]).toBeGreaterThan(busy[0]);
  expect(busy[1] - busy[0]).toBeLessThan((calm[1] - calm[0]) / 4);
});

test("a copy shows the picture of its own heading", () => {
  const { show, taken } = desk();
  const nearestPicture = (yaw) => {
    const [{ texel }] = show([{ yaw }]).cards;
    return taken.findLastIndex(({ x, y }) => x <= texel.x && Math.abs(y - texel.y) < 2);
  };
  expect([0, Math.PI / 2, -0.4].map(nearestPicture)).toEqual([0, HEADINGS / 4, HEADINGS - 1]);
});

test("copies that lie on their backs are drawn as models", () => {
  const { show } = desk();
  expect([-0.6, -1.3].map((lean) => show([{ lean }]).models)).toEqual([0, 1]);
});

test.each(["swap", "restore"])("after a %s the pictures are taken again, in the same room", (change) => {
  const scene = desk();
  scene.show([{}]);
  scene[change]();
  expect([1, HEADINGS].map((frames) => scene.show([{}], frames).models)).toEqual([1, 0]);
  expect(scene.taken.slice(HEADINGS)).toEqual(scene.taken.slice(0, HEADINGS));
});

test("a card has room for a part at the end of its swing", () => {
  const [still, moving] = [toy(), toy({ rate: 2 })].map((model) => new Sheet(model, 30).next.left);
  expect(still).toBeGreaterThan(-0.4);
  expect(moving).toBeLessThan(-1.95);
});

test("a walker's poses follow its beat, and it stands still at rest", () => {
  const sheet = new Sheet(toy({ rate: 2, gait: true }), 30);
  const card = { cells: [0, 1, 2, 3, 4, 5] };
  expect([0.01, 0.26, 0.51].map((time) => sheet.cellFor(card, time, 1))).toEqual([0, 3, 0]);
  expect(sheet.cellFor(card, 0.26, 0)).toBe(0);
});

test("shelves give out room that never overlaps, until there is none", () => {
  const shelves = new Shelves(100);
  const boxes = [];
  for (
    let size = new Vector2(30, 20);
    ;
    size = new Vector2(10 + ((7 * size.x) % 23), 9 + ((5 * size.y) % 17))
  ) {
    const place = shelves.place(size.x, size.y);
    if (!place) break;
    const box = new Box2(new Vector2().copy(place), size.clone().add(place)).expandByScalar(-0.1);
    expect(boxes.filter((other) => other.intersectsBox(box))).toEqual([]);
    expect(Math.max(...box.max)).toBeLessThan(100);
    boxes.push(box);
  }
  expect(boxes.length).toBeGreaterThan(8);
});
