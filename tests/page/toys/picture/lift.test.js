import { describe, expect, test } from "vitest";
import * as scenes from "./scenes.js";
import { lifted } from "./sources.js";

const {
  CLEAR,
  inSnowman,
  onTable,
  PAPER,
  photographed,
  pictureOf,
  plain,
  ruled,
  shadowed,
  snowman,
  stickFigure,
  wood,
} = scenes;
const [WHITE, BLACK, RED] = [
  [255, 255, 255],
  [0, 0, 0],
  [208, 48, 32],
];
const drawing = snowman(plain(PAPER));
const lift = (scene, edits) => lifted(pictureOf(scene), edits);

test.each([
  ["paper in a soft shadow", photographed(shadowed(drawing, 14, 2))],
  ["paper in a hard shadow", photographed(shadowed(drawing, 0.5, 1.2))],
  ["ruled paper", photographed(snowman(ruled(26)))],
  ["squared paper", photographed(snowman(ruled(18, 18), [42, 53, 144]))],
  ["a ruled sheet on wood", photographed(onTable(snowman(ruled(26)), wood))],
  [
    "a sheet on a dark table, in a shadow",
    photographed(shadowed(onTable(drawing, plain([50, 48, 48])), 2, 4)),
  ],
  ["a sheet on a table as white as it", photographed(onTable(drawing, plain(PAPER)))],
  [
    "a photo in a white margin",
    (x, y) => (Math.abs(x - 150) < 125 && Math.abs(y - 300) < 250 ? photographed(drawing)(x, y) : WHITE),
  ],
  [
    "a photo in a transparent margin",
    (x, y) => (Math.abs(x - 150) < 135 && Math.abs(y - 300) < 280 ? drawing(x, y) : CLEAR),
  ],
  ["a blackboard", photographed(snowman(plain([45, 72, 58]), [235, 235, 235]))],
  ["nothing, in black", snowman(plain(CLEAR), BLACK)],
  ["nothing, in white", snowman(plain(CLEAR), WHITE)],
])("lines on %s come out dark on white", (_, scene) => {
  const figure = lift(scene);
  expect(figure.overlap(inSnowman)).toBeGreaterThan(0.9);
  const belly = Array.from({ length: 100 * 100 }, (_, at) =>
    figure.colourAt(100 + (at % 100), 330 + Math.floor(at / 100)),
  );
  expect(belly.filter((colour) => Math.min(...colour) > 240).length / belly.length).toBeGreaterThan(0.97);
  expect(Math.min(...figure.colourAt(128, 160))).toBeLessThan(110);
});

test.each([
  ["white on black", snowman(plain(BLACK), [136, 136, 136], WHITE), WHITE],
  ["on a colour", snowman(plain([32, 96, 224]), BLACK, [255, 255, 0]), [255, 255, 0]],
  ["cut out", snowman(plain(CLEAR), BLACK, [255, 165, 0]), [255, 165, 0]],
  ["grey on white", snowman(plain(WHITE), [150, 150, 150], [150, 150, 150]), [149, 149, 149]],
])("a painted figure keeps its colour: %s", (_, scene, colour) => {
  const figure = lift(scene);
  expect(figure.overlap(inSnowman)).toBeGreaterThan(0.9);
  expect(figure.colourAt(150, 380)).toEqual(colour);
});

test("solid paint in a photo is no shadow", () => {
  expect(lift(photographed(snowman(plain(PAPER), RED, RED))).overlap(inSnowman)).toBeGreaterThan(0.9);
});

test("a square with a face is no sheet", () => {
  const square = (x, y) => Math.abs(x - 150) < 120 && y > 130 && y < 470;
  const face = (x, y) => Math.abs(Math.abs(x - 150) - 50) < 20 && Math.abs(y - 230) < 20;
  expect(
    lift((x, y) => (face(x, y) ? BLACK : square(x, y) ? WHITE : [32, 96, 224])).overlap(square),
  ).toBeGreaterThan(0.9);
});

test("a caption and specks are left behind", () => {
  const clutter = (x, y) =>
    (y > 560 && y < 580 && x > 60 && x < 240 && x % 14 < 4) || Math.hypot(x - 40, y - 50) < 4;
  const figure = lift(snowman((x, y) => (clutter(x, y) ? BLACK : WHITE), [48, 160, 64], [48, 160, 64]));
  expect(figure.overlap(inSnowman)).toBeGreaterThan(0.9);
  expect([figure.has(100, 570), figure.has(40, 50)]).toEqual([false, false]);
});

test("a small figure is looked at closely", () => {
  const figure = lifted(pictureOf((x, y) => drawing(x - 200, y - 900), 900, 1800));
  expect(figure.overlap((x, y) => inSnowman(x - 200, y - 900))).toBeGreaterThan(0.9);
  expect(figure.cutout.view.bottom - figure.cutout.view.top).toBeLessThan(0.3);
});

test("a figure that cuts its paper in two, in a screenshot with black bars, is lifted whole", () => {
  const inCross = (x, y) =>
    Math.abs(y - 300) < 140 && (Math.abs(x - 150) < 25 || (Math.abs(y - 280) < 6 && Math.abs(x - 150) < 100));
  const photo = (x, y) => (inCross(x, y) ? RED : photographed(plain(PAPER))(x % 30, y));
  const screenshot = (x, y) => (Math.abs(y - 300) < 140 && Math.abs(x - 150) < 130 ? photo(x, y) : BLACK);
  expect(lift(screenshot).overlap(inCross)).toBeGreaterThan(0.7);
});

test("the gaps between a stick figure's raised arms and its head stay open", () => {
  const { has } = lift(photographed(stickFigure(plain(PAPER))));
  expect([has(98, 175), has(202, 175), has(150, 130), has(78, 120)]).toEqual([false, false, true, true]);
});

test.each([
  ["blank", plain(PAPER)],
  ["a ruled sheet on a table", photographed(onTable(ruled(26), wood))],
  ["only a shadow", photographed(shadowed(plain(PAPER), 1, 1))],
  ["clear", plain(CLEAR)],
])("a picture without a figure is refused: %s", (_, scene) => {
  expect(() => lift(scene)).toThrow("noFigure");
});

describe("the player's corrections", () => {
  const handsOnHips = stickFigure(plain(PAPER), [
    [150, 215, 70, 290],
    [70, 290, 150, 350],
    [150, 215, 230, 290],
    [230, 290, 150, 350],
  ]);

  test("a tap empties one enclosed area, and another brings it back", () => {
    const { has } = lift(handsOnHips, {
      taps: [
        [120, 285],
        [180, 285],
        [180, 285, true],
      ],
    });
    expect([has(120, 285), has(180, 285), has(150, 130), has(110, 253)]).toEqual([false, true, true, true]);
  });

  test("a tap takes away a thing that touches the figure", () => {
    const scene = (x, y) => (Math.abs(x - 150) < 20 && y > 476 && y < 570 ? RED : drawing(x, y));
    const { has } = lift(scene, { taps: [[150, 540]] });
    expect([has(150, 500), has(150, 380)]).toEqual([false, true]);
  });

  test("a crop chooses between two figures", () => {
    const both = pictureOf(
      (x, y) => (x < 300 ? drawing(x, y) : stickFigure(plain(PAPER))(x - 300, y)),
      600,
      600,
    );
    const { has } = lifted(both, { crop: { left: 0.5, top: 0, right: 1, bottom: 1 } });
    expect([has(150, 380), has(450, 130)]).toEqual([false, true]);
  });

  test("a tap on a card that was taken for the figure lifts what is drawn on it", () => {
    const card = (x, y) => Math.hypot((x - 150) / 142, (y - 300) / 285) < 1;
    const scene = snowman((x, y) => (card(x, y) ? [250, 220, 110] : WHITE));
    expect(lift(scene, { taps: [[150, 60]] }).overlap(inSnowman)).toBeGreaterThan(0.9);
  });
});
