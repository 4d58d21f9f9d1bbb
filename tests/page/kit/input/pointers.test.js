// @vitest-environment happy-dom
import { describe, expect, test, vi } from "vitest";
import { ScreenButton } from "../../../../web/kit/input/devices/screen-button.js";
import { Stick } from "../../../../web/kit/input/devices/stick.js";
import { onTap } from "../../../../web/kit/input/tap.js";
import { blur, keyDown, keyUp, playing, pointer, square, tapKey, wait } from "./hardware.js";

const FIRED = ["press fire 0", "release fire 0"];
const CANCELLED = ["press fire 0", "cancel fire 0"];
const PALM = { width: 160, height: 120 };
const RIGHT_BUTTON = { button: 2, buttons: 2 };

const add = (tag) => square(document.body.appendChild(document.createElement(tag)));

describe("a button that is held", () => {
  function holdable(options) {
    const [game, element] = [playing(), add("button")];
    new ScreenButton(game.router, element, "Fire", options);
    return { ...game, element };
  }

  test.each(["touch", "pen", "mouse"])("answers %s", (kind) => {
    const { heard, element } = holdable();
    pointer(element, kind).tap();
    expect(heard()).toEqual(FIRED);
  });

  test("belongs to the seat of the device that presses it", () => {
    const { router, heard, element } = holdable();
    router.assign("touch", 1);
    pointer(element, "touch", 2).down();
    pointer(element, "mouse").down();
    expect(heard()).toEqual(["press fire 1", "press fire 0"]);
  });

  test("fires when the last finger lifts", () => {
    const { heard, element } = holdable();
    const first = pointer(element);
    first.down();
    wait(3000);
    pointer(element, "touch", 2).tap();
    expect(heard()).toEqual(["press fire 0"]);
    first.up();
    expect(heard()).toEqual(["release fire 0"]);
  });

  test.each(["cancel", "leave", "blur"])("fires nothing after a %s, and works again", (how) => {
    const { heard, element } = holdable();
    const finger = pointer(element);
    finger.down();
    ({ ...finger, blur })[how]();
    finger.up();
    pointer(element, "touch", 2).tap();
    expect(heard()).toEqual([...CANCELLED, ...FIRED]);
  });

  test("ignores the right mouse button, even when it outlasts the left", () => {
    const { heard, element } = holdable();
    const mouse = pointer(element, "mouse");
    mouse.tap(RIGHT_BUTTON);
    mouse.down();
    mouse.move({ button: 2, buttons: 3 });
    expect(heard()).toEqual(["press fire 0"]);
    mouse.move({ button: 0, buttons: 2 });
    expect(heard()).toEqual(["release fire 0"]);
  });

  test("ignores a palm, even one that lands edge first", () => {
    const { heard, element } = holdable();
    pointer(element, "touch", 2).down(PALM);
    const edge = pointer(element, "touch", 3);
    edge.down();
    edge.move(PALM);
    pointer(element).tap();
    expect(heard()).toEqual([...CANCELLED, ...FIRED]);
  });

  test.each([
    ["touch", 2000],
    ["pen", 0],
    ["mouse", 0],
  ])("as a surface, answers %s beside a resting hand", (kind, rest) => {
    const { heard, element } = holdable({ surface: true });
    const hand = pointer(element, "touch", 2);
    hand.down();
    wait(rest);
    pointer(element, kind).tap();
    hand.up();
    expect(heard()).toEqual([...CANCELLED, ...FIRED]);
  });

  test("answers Enter while it has the focus, until Command hides the keyup", () => {
    const { heard, element } = holdable();
    element.focus();
    tapKey("Enter");
    keyDown("Enter");
    keyDown("MetaLeft", { metaKey: true });
    keyUp("Enter");
    expect(heard()).toEqual([...FIRED, ...CANCELLED]);
  });
});

describe("a stick", () => {
  function stick(options) {
    const [game, element] = [playing(), add("div")];
    new Stick(game.router, element, "Stick", options);
    return { ...game, element, thumb: pointer(element) };
  }
  const tilted = (x, y = 0) => ({ clientX: 60 + 40 * x, clientY: 60 + 40 * y });

  test("is analogue, and keeps to its own finger", () => {
    const { across, element, thumb } = stick();
    thumb.down(tilted(0.1));
    expect(across()).toBe(0);
    thumb.move(tilted(0.5));
    pointer(element, "touch", 2).tap(tilted(-1));
    expect(across()).toBe(0.5);
    thumb.move(tilted(3));
    expect(across()).toBe(1);
  });

  test("can give one direction at a time", () => {
    const { router, across, thumb } = stick({ fourWay: true });
    thumb.down(tilted(0.25, -0.75));
    expect([across(), router.strength(0, "up")]).toEqual([0, 0.75]);
  });

  test.each(["up", "cancel", "blur", "pause"])("lets go at %s", (how) => {
    const { router, across, thumb } = stick();
    thumb.down(tilted(1));
    const pause = () => {
      router.enabled = false;
      router.enabled = true;
    };
    ({ ...thumb, blur, pause })[how]();
    thumb.move(tilted(1));
    expect(across()).toBe(0);
  });

  test("is taken by neither a palm nor the right mouse button", () => {
    const { across, element, thumb } = stick();
    pointer(element, "touch", 2).down({ ...tilted(-1), ...PALM });
    pointer(element, "mouse", 3).down({ ...tilted(-1), ...RIGHT_BUTTON });
    thumb.down(tilted(1));
    expect(across()).toBe(1);
  });
});

describe("a button that is tapped", () => {
  function tappable() {
    const [element, action] = [add("button"), vi.fn()];
    onTap(element, action);
    return { element, action };
  }

  test("acts once for two fingers, and never for a palm", () => {
    const { element, action } = tappable();
    pointer(element, "touch", 3).tap(PALM);
    wait(1000);
    const fingers = [1, 2].map((id) => pointer(element, "touch", id));
    for (const move of ["down", "up"]) for (const finger of fingers) finger[move]();
    expect(action).toHaveBeenCalledOnce();
  });

  test("forgets a mouse press that was dragged off it", () => {
    const { element, action } = tappable();
    const [on, off] = [pointer(element, "mouse"), pointer(document.body, "mouse")];
    on.down();
    off.up();
    wait(1000);
    on.tap(RIGHT_BUTTON);
    expect(action).not.toHaveBeenCalled();
  });

  test.each(["touch", "pen", "mouse"])(
    "spends once for a double tap by %s, and again after a moment",
    (kind) => {
      const { element, action } = tappable();
      element.dataset.singleTap = "";
      const counts = [0, 150, 500].map((gap) => {
        wait(gap);
        pointer(element, kind).tap();
        return action.mock.calls.length;
      });
      expect(counts).toEqual([1, 1, 2]);
    },
  );
});
