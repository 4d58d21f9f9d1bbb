import { expect, test } from "vitest";
import { enclosed } from "../../../../web/toys/pad/fills.js";
import { painted } from "../strokes.js";

const SIDE = 224;
const stroke = (...places) => [places, 6, [255, 0, 0, 255]];
const arc = (x, y, radius, degrees, growth = 0) =>
  stroke(
    ...Array.from({ length: degrees / 10 + 1 }, (_, step) => {
      const [turn, far] = [(step * Math.PI) / 18, radius + (growth * step) / 36];
      return [x + far * Math.cos(turn), y + far * Math.sin(turn)];
    }),
  );
const coloursIn = (last, ...before) =>
  Boolean(enclosed(painted(SIDE, ...before), painted(SIDE, ...before, last), "#ff0000"));

test.each([
  ["a ring with a gap", arc(112, 112, 70, 330)],
  ["a ring whose ends pass each other", arc(112, 112, 60, 400, 16)],
  ["a triangle that is open at its tip", stroke([100, 50], [40, 170], [184, 170], [124, 50])],
])("%s is coloured in", (_, outline) => {
  expect(coloursIn(outline)).toBe(true);
});

test("the gap between a raised arm and a head is not", () => {
  const figure = [arc(112, 50, 26, 360), stroke([112, 76], [112, 170])];
  expect(coloursIn(stroke([112, 104], [70, 100], [70, 30]), ...figure)).toBe(false);
});
