// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { onWarning } from "../../../../web/kit/base/warnings.js";
import { Gamepads } from "../../../../web/kit/input/devices/gamepads.js";
import { blur, frame, pads, playing, plugIn, wait } from "./hardware.js";

const FIRED = ["press fire 0", "release fire 0"];
const CANCELLED = ["press fire 0", "cancel fire 0"];

const LISTED_FIRST = {
  "an empty slot": () => {},
  "an idle pad": () => plugIn(0),
  "a headset": () => plugIn(0, { mapping: "", axes: [], stuck: ["A"] }),
  "a wheel": () => plugIn(0, { mapping: "", axes: [-1, 1, -1], stuck: ["A", "Start"] }),
  "a wheel that claims to be standard": () => plugIn(0, { axes: [-1, 1, -1, 1], stuck: ["A", "Down"] }),
  "a pad that gives no numbers": () => plugIn(0, { axes: [NaN] }),
};

function menu() {
  document.body.innerHTML = "<button>one</button><button>two</button><button>three</button>";
  Element.prototype.getClientRects = () => [{}];
  const clicked = [];
  for (const button of document.body.children) button.onclick = () => clicked.push(button.textContent);
  return clicked;
}

describe.each(Object.keys(LISTED_FIRST))("after %s", (first) => {
  test("a pad plays", () => {
    const { heard, across } = playing();
    LISTED_FIRST[first]();
    const pad = plugIn(1);
    pad.tap("A");
    expect([heard(), across()]).toEqual([FIRED, 0]);
    pad.tilt(0.5);
    expect(across()).toBe(0.5);
  });

  test("a pad works the menus", () => {
    const clicked = menu();
    new Gamepads();
    LISTED_FIRST[first]();
    const pad = plugIn(1);
    for (const button of ["Down", "Down", "A"]) pad.tap(button);
    expect(clicked).toEqual(["two"]);
  });
});

test("a stick has a dead zone", () => {
  const { across } = playing();
  plugIn(0).tilt(0.15);
  expect(across()).toBe(0);
});

test("unplugging in mid-press fires nothing, and the other pad plays on", () => {
  const { heard, across } = playing();
  const [first, second] = [plugIn(0), plugIn(1)];
  first.down("A");
  first.unplug();
  second.tap("A");
  expect(heard()).toEqual([...CANCELLED, ...FIRED]);
  second.tilt(1);
  second.unplug();
  expect(across()).toBe(0);
  plugIn(3).tilt(-1);
  expect(across()).toBe(-1);
});

test.each([[[]], [["A"]]])(
  "a pad that takes another's slot in mid-press fires nothing (holding %j)",
  (stuck) => {
    const { heard } = playing();
    plugIn(0).down("A");
    const other = plugIn(0, { stuck });
    other.up("A");
    expect(heard()).toEqual(CANCELLED);
    other.tap("A");
    expect(heard()).toEqual(FIRED);
  },
);

test("a pad that is still listed after it was unplugged holds nothing", () => {
  const { heard } = playing();
  plugIn(0).down("A");
  pads[0].connected = false;
  frame();
  expect(heard()).toEqual(CANCELLED);
});

test("a trigger that is held through a blur does not begin again", () => {
  const { heard } = playing();
  const pad = plugIn(0);
  pad.down("A");
  blur();
  frame();
  pad.up("A");
  expect(heard()).toEqual(CANCELLED);
});

test("a pad of an unknown layout is explained, and plays once a button of it is pressed", () => {
  const warned = vi.fn();
  onWarning(warned);
  warned.mockClear();
  const { heard, across } = playing();
  const pad = plugIn(0, { mapping: "" });
  expect(warned.mock.calls).toEqual([["padUnknown"]]);
  pad.tilt(1);
  expect(across()).toBe(0);
  pad.tap("A");
  expect(across()).toBe(1);
  expect(heard()).toEqual(["press fire 0", "press right 0", "release fire 0"]);
});

test("a pad that a driver lists again in its own layout counts once", () => {
  const { heard } = playing();
  const [raw, standard] = [plugIn(0, { mapping: "" }), plugIn(1)];
  raw.buttons[1].pressed = true;
  standard.down("A");
  raw.buttons[1].pressed = false;
  standard.up("A");
  expect(heard()).toEqual(FIRED);
  wait(3000);
  frame();
  raw.tap("A");
  expect(heard()).toEqual(FIRED);
});

test("a pad that is listed twice takes one step in a menu", () => {
  const clicked = menu();
  new Gamepads();
  const twins = [plugIn(0), plugIn(1)];
  for (const button of ["Down", "A"])
    for (const move of ["down", "up"]) for (const pad of twins) pad[move](button);
  expect(clicked).toEqual(["one"]);
});

describe("between play and a dialog", () => {
  function withPause() {
    document.body.innerHTML = "<dialog><button>resume</button><button>quit</button></dialog>";
    Element.prototype.getClientRects = () => [{}];
    const [dialog, pressed] = [document.body.firstChild, []];
    const press = (action) => {
      pressed.push(action);
      if (action !== "pause") return;
      dialog.showModal();
      dialog.firstChild.focus();
    };
    return { dialog, pressed, ...playing({ press }), pad: plugIn(0) };
  }

  test("neither Start nor a stick that was tilted works the dialog that it opens", () => {
    const { dialog, pad, across } = withPause();
    pad.tilt(1);
    pad.tap("Start");
    expect([dialog.open, document.activeElement.textContent, across()]).toEqual([true, "resume", 0]);
    pad.tap("Start");
    expect([dialog.open, across()]).toEqual([false, 1]);
  });

  test("one B too many, in backing out, buys nothing", () => {
    const { dialog, pad, pressed } = withPause();
    for (const button of ["Start", "B", "B"]) pad.tap(button);
    expect([dialog.open, pressed]).toEqual([false, ["pause"]]);
    wait(500);
    pad.tap("B");
    expect(pressed).toEqual(["pause", "buy"]);
  });
});
