// Keys, pointers and gamepads for happy-dom, on a clock that the test moves.
import { afterEach, beforeEach, vi } from "vitest";
import { InputRouter } from "../../../../web/kit/input/router.js";

const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");

let now = 0;
let frames = [];
let listening;
/** The browser's list. */
export const pads = [];

beforeEach(() => {
  wait(10_000);
  frames = [];
  pads.length = 0;
  document.body.replaceChildren();
  navigator.getGamepads = () => pads;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.stubGlobal("requestAnimationFrame", (callback) => frames.push(callback));
  Object.assign(Element.prototype, {
    setPointerCapture() {},
    releasePointerCapture() {},
    hasPointerCapture: () => true,
  });
  listening = [globalThis, document].map((target) => [target, vi.spyOn(target, "addEventListener")]);
});

afterEach(() => {
  for (const [target, { mock }] of listening)
    for (const call of mock.calls) target.removeEventListener(...call);
  vi.restoreAllMocks();
});

export function wait(ms) {
  now += ms;
}

export function frame(ms = 16) {
  wait(ms);
  for (const callback of frames.splice(0)) callback(now);
}

/** Gives the event, so that a test can see whether its default was prevented. */
export function send(target, Kind, type, details = {}) {
  const event = new Kind(type, { bubbles: true, cancelable: true, ...details });
  target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
  return event;
}

export const keyDown = (code, details) =>
  send(document.activeElement, KeyboardEvent, "keydown", { code, ...details });
export const keyUp = (code, details) =>
  send(document.activeElement, KeyboardEvent, "keyup", { code, ...details });

export function tapKey(code, details) {
  const event = keyDown(code, details);
  keyUp(code, details);
  return event;
}

export const blur = () => send(window, Event, "blur");

export function hideTab() {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  send(document, Event, "visibilitychange");
  delete document.hidden;
}

/** A finger, a pen or a mouse, whose events go to one element. */
export function pointer(element, pointerType = "touch", pointerId = 1) {
  const event = (type, usual) => (details) => {
    document.elementFromPoint = () => element;
    return send(element, PointerEvent, type, { pointerType, pointerId, ...usual, ...details });
  };
  const [down, up] = [event("pointerdown", { buttons: 1 }), event("pointerup")];
  return {
    down,
    up,
    move: event("pointermove", { button: -1, buttons: 1 }),
    cancel: event("pointercancel"),
    leave: event("pointerleave"),
    tap: (details) => [down(details), up(details)],
  };
}

/** Lays an element out as a square at the origin. */
export function square(element, side = 120) {
  element.getBoundingClientRect = () => new DOMRect(0, 0, side, side);
  return element;
}

/** Each of its moves is followed by a frame. */
export function plugIn(slot, { stuck = [], ...details } = {}) {
  const buttons = BUTTONS.map((name) => ({ pressed: stuck.includes(name) }));
  const pad = { id: `pad ${now}`, index: slot, mapping: "standard", axes: [0, 0, 0, 0], buttons, ...details };
  while (pads.length < slot) pads.push(null);
  pads[slot] = pad;
  wait(1);
  send(window, Event, "gamepadconnected");
  const set = (pressed) => (name) => {
    buttons[BUTTONS.indexOf(name)].pressed = pressed;
    frame();
  };
  const [down, up] = [set(true), set(false)];
  return {
    buttons,
    down,
    up,
    tap: (name) => [down(name), up(name)],
    tilt(...axes) {
      Object.assign(pad.axes, axes);
      frame();
    },
    unplug() {
      pads[slot] = null;
      frame();
    },
  };
}

const ON_SCREEN = { Fire: "fire", StickLeft: "left", StickRight: "right", StickUp: "up" };
const BINDINGS = {
  keys: { Space: "fire", KeyA: "left", KeyD: "right", ArrowRight: "right", Escape: "pause" },
  leftKeys: { Space: "fire", KeyA: "left", KeyD: "right" },
  rightKeys: { Enter: "fire", ArrowLeft: "left", ArrowRight: "right" },
  pad: {
    A: "fire",
    B: "buy",
    Right: "right",
    LeftStickLeft: "left",
    LeftStickRight: "right",
    Start: "pause",
  },
  touch: ON_SCREEN,
  mouse: ON_SCREEN,
};

/** A made-up game in play. `heard()` gives what its handlers were told since it was last called. */
export function playing(options) {
  const log = [];
  const note = (what) => (action, seat) => log.push(`${what} ${action} ${seat}`);
  const handlers = { press: note("press"), release: note("release"), cancel: note("cancel") };
  const router = new InputRouter(BINDINGS, { ...handlers, lasting: ["left", "right"], ...options });
  router.enabled = true;
  return { router, heard: () => log.splice(0), across: (seat = 0) => router.axis(seat, "left", "right") };
}
