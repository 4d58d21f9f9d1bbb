// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { frame, keyDown, keyUp, playing, plugIn, tapKey } from "./hardware.js";

test("all devices drive the page's own seat, and an action lasts until the last lets go", () => {
  const { heard } = playing();
  const pad = plugIn(0);
  keyDown("Space");
  pad.down("A");
  keyUp("Space");
  expect(heard()).toEqual(["press fire 0"]);
  pad.up("A");
  expect(heard()).toEqual(["release fire 0"]);
});

test("what is held follows the own seat when that changes", () => {
  let onTurn = 0;
  const { across } = playing({ ownSeat: () => onTurn });
  keyDown("KeyD");
  onTurn = 2;
  expect([across(0), across(2)]).toEqual([0, 1]);
});

test("two halves of a keyboard and two pads drive four seats", () => {
  const { router, heard, across } = playing();
  for (const [seat, device] of ["leftKeys", "rightKeys", "pad0", "pad2"].entries())
    router.assign(device, seat);
  const [third, fourth] = [plugIn(0), plugIn(2)];
  keyDown("KeyA");
  keyDown("ArrowRight");
  third.tilt(0.5);
  fourth.tilt(-0.75);
  expect([0, 1, 2, 3].map(across)).toEqual([-1, 1, 0.5, -0.75]);
  heard();
  keyDown("Space");
  tapKey("Enter");
  fourth.down("A");
  third.tap("A");
  expect(heard()).toEqual([
    "press fire 0",
    "press fire 1",
    "release fire 1",
    "press fire 3",
    "press fire 2",
    "release fire 2",
  ]);
});

test("keys that no seated half uses stay with the own seat", () => {
  const { router, heard } = playing();
  router.assign("leftKeys", 1);
  for (const code of ["KeyD", "ArrowRight", "Escape", "Enter"]) keyDown(code);
  expect(heard()).toEqual(["press right 1", "press right 0", "press pause 0"]);
});

test("the press with which a pad takes a seat fires for neither seat", () => {
  const { router, heard } = playing();
  const pad = plugIn(0);
  pad.down("A");
  router.assign("pad0", 1);
  frame();
  pad.up("A");
  expect(heard()).toEqual(["press fire 0", "cancel fire 0"]);
  router.assign("pad0", undefined);
  pad.down("A");
  expect(heard()).toEqual(["press fire 0"]);
});

test("bindings are plain data, and new ones take over from what is held", () => {
  const { router, heard } = playing();
  keyDown("Space");
  router.bindings = { ...JSON.parse(JSON.stringify(router.bindings)), keys: { KeyX: "fire" } };
  keyUp("Space");
  tapKey("Space");
  tapKey("KeyX");
  expect(heard()).toEqual(["press fire 0", "cancel fire 0", "press fire 0", "release fire 0"]);
});
