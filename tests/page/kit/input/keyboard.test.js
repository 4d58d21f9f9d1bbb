// @vitest-environment happy-dom
import { describe, expect, test } from "vitest";
import { blur, hideTab, keyDown, keyUp, playing, plugIn, pointer, send, tapKey } from "./hardware.js";

const FIRED = ["press fire 0", "release fire 0"];
const CANCELLED = ["press fire 0", "cancel fire 0"];

function focus(markup) {
  document.body.insertAdjacentHTML("beforeend", markup);
  document.body.lastChild.focus();
  return document.body.lastChild;
}

test("keys are read by position, whatever the layout, Caps Lock or a sticky Shift", () => {
  const { across } = playing();
  expect(keyDown("KeyD", { key: "В", shiftKey: true }).defaultPrevented).toBe(true);
  expect(across()).toBe(1);
  keyUp("KeyD", { key: "в" });
  expect(across()).toBe(0);
});

test.each(["ctrlKey", "altKey", "metaKey"])("a shortcut with %s is left to the browser", (modifier) => {
  const { heard } = playing();
  expect(tapKey("KeyD", { [modifier]: true }).defaultPrevented).toBe(false);
  expect(heard()).toEqual([]);
});

test("a key that comes up under a sticky Ctrl is released", () => {
  const { heard } = playing();
  keyDown("Space");
  keyUp("Space", { ctrlKey: true });
  expect(heard()).toEqual(FIRED);
});

test("Command lets go of the keys, whose keyup macOS withholds, but not of a pad", () => {
  const { heard, across } = playing();
  plugIn(0).down("A");
  keyDown("KeyD");
  keyDown("MetaLeft", { metaKey: true });
  expect(heard()).toEqual(["press fire 0", "press right 0", "cancel right 0"]);
  keyDown("KeyD");
  expect(across()).toBe(1);
});

test.each([blur, hideTab])("%o cancels a held key, and its repeats begin nothing", (interrupt) => {
  const { heard } = playing();
  keyDown("Space");
  interrupt();
  keyDown("Space", { repeat: true });
  keyUp("Space");
  expect(heard()).toEqual(CANCELLED);
  tapKey("Space");
  expect(heard()).toEqual(FIRED);
});

test("a held direction outlasts a pause, and a held trigger does not", () => {
  const { router, heard, across } = playing();
  keyDown("Space");
  keyDown("KeyD");
  router.enabled = false;
  expect(across()).toBe(0);
  router.enabled = true;
  keyUp("Space");
  expect(across()).toBe(1);
  expect(heard().filter((line) => line.includes("fire"))).toEqual(CANCELLED);
});

test("a key that comes up under a dialog fires nothing", () => {
  const { heard } = playing();
  keyDown("Space");
  focus("<dialog open></dialog>");
  keyUp("Space");
  expect(heard()).toEqual(CANCELLED);
});

test("the browser's menu stays away during play, and lets go of the keys where it does open", () => {
  const { across } = playing();
  keyDown("KeyD");
  expect(send(document.body, MouseEvent, "contextmenu").defaultPrevented).toBe(true);
  expect(across()).toBe(1);
  expect(send(focus("<a href='.'></a>"), MouseEvent, "contextmenu").defaultPrevented).toBe(false);
  expect(across()).toBe(0);
});

test("what is typed or composed never plays, even if its keyup is lost", () => {
  const { router, heard } = playing();
  keyDown("KeyA", { key: "Process", isComposing: true });
  focus("<input>");
  expect(keyDown("KeyD").defaultPrevented).toBe(false);
  router.enabled = true;
  expect(heard()).toEqual([]);
});

test.each(["Enter", "Space", "Escape"])("a held %s presses no second button", (code) => {
  playing().router.enabled = false;
  focus("<button></button>");
  expect(keyDown(code).defaultPrevented).toBe(false);
  expect(keyDown(code, { repeat: true }).defaultPrevented).toBe(true);
});

describe("a control with the focus", () => {
  test("keeps its own keys, and no others, when the keyboard took it there", () => {
    const { heard } = playing();
    focus("<button></button>");
    expect(tapKey("Space").defaultPrevented).toBe(false);
    focus("<input type=range>");
    tapKey("ArrowRight");
    keyDown("KeyA");
    expect(heard()).toEqual(["press left 0"]);
  });

  test("leaves Space to the game after a click", () => {
    const { heard } = playing();
    const mouse = pointer(document.body, "mouse");
    mouse.down();
    focus("<button></button>");
    mouse.up();
    expect(tapKey("Space").defaultPrevented).toBe(true);
    expect(heard()).toEqual(FIRED);
  });

  test("leaves Space to the game when a dialog gave the focus back, and still answers Enter", () => {
    const { heard } = playing();
    const opener = focus("<button></button>");
    const dialog = focus("<dialog open><button></button></dialog>");
    dialog.firstChild.focus();
    dialog.close();
    opener.focus();
    tapKey("Space");
    expect(heard()).toEqual(FIRED);
    expect(tapKey("Enter").defaultPrevented).toBe(false);
  });
});
