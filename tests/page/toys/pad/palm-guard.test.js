import { expect, test } from "vitest";
import { PalmGuard } from "../../../../web/toys/pad/palm-guard.js";

/** What becomes of a press that begins at a time, after a pen was seen at 0. */
function press({ at, pen = true, pointerType = "touch", width = 20, ms = 300, pixels = 100 }) {
  const guard = new PalmGuard();
  if (pen) guard.notice({ pointerType: "pen", timeStamp: 0 });
  const first = { pointerType, timeStamp: at, width: 1, height: 1, clientX: 0, clientY: 0 };
  // A palm spreads only after it has landed.
  const last = { ...first, timeStamp: at + ms, width, clientX: pixels };
  if (!(guard.allows(first, true) && guard.allows(last, false))) return "ignored";
  return guard.doubtedUntil(last) > at + ms + 1000 ? "drawn until a pen comes" : "drawn";
}

test.each([
  ["a touch between strokes", { at: 400 }, "ignored"],
  ["a touch that began just after a stroke, however long it lasts", { at: 3000, ms: 90_000 }, "ignored"],
  ["a broad touch after a long pause", { at: 30_000, width: 80 }, "ignored"],
  ["a rest after a long pause", { at: 30_000, ms: 2000, pixels: 5 }, "ignored"],
  ["a whole palm, with no pen yet", { at: 0, pen: false, width: 150 }, "ignored"],
  ["a smudge before the first stroke", { at: 0, pen: false, pixels: 5 }, "drawn until a pen comes"],
  ["a broad smear before the first stroke", { at: 0, pen: false, width: 80 }, "drawn until a pen comes"],
  ["a finger, with no pen", { at: 0, pen: false }, "drawn"],
  ["a finger, once the pen is put down", { at: 6000 }, "drawn"],
  ["a thumb, once the pen is put away", { at: 90_000, width: 80 }, "drawn until a pen comes"],
  ["a mouse beside a pen", { at: 100, pointerType: "mouse", pixels: 0 }, "drawn"],
  ["the pen itself", { at: 100, pointerType: "pen", pixels: 0 }, "drawn"],
])("%s", (_, touch, outcome) => {
  expect(press(touch)).toBe(outcome);
});
