// biome-ignore-all format: a line for each group of controls
import { rebindable } from "../../kit/settings/bindings.js";

const ON_SCREEN = {
  StickUp: "up", StickLeft: "left", StickDown: "down", StickRight: "right",
  Dash: "dash", Nova: "nova",
};

const LEFT_KEYS = {
  KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right",
  Space: "dash", KeyQ: "nova", KeyR: "reroll",
  Digit1: "pick0", Digit2: "pick1", Digit3: "pick2",
};

const ARROWS = { ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" };
/** These come last, since a hint shows an action's first key and many keyboards have no number pad. */
const NUMPAD = { Numpad1: "pick0", Numpad2: "pick1", Numpad3: "pick2" };

/** @type {import("../../kit/input/bindings.js").Bindings} */
export const DEFAULTS = {
  keys: { ...LEFT_KEYS, ...ARROWS, ...NUMPAD, Escape: "pause" },
  leftKeys: LEFT_KEYS,
  rightKeys: {
    ...ARROWS,
    Enter: "dash", Slash: "nova", KeyP: "reroll",
    Digit8: "pick0", Digit9: "pick1", Digit0: "pick2", ...NUMPAD,
  },
  pad: {
    LeftStickUp: "up", LeftStickLeft: "left", LeftStickDown: "down", LeftStickRight: "right",
    Up: "up", Left: "left", Down: "down", Right: "right",
    A: "dash", RT: "dash", RB: "nova", LT: "nova", Start: "pause",
    X: "pick0", Y: "pick1", B: "pick2", LB: "reroll",
  },
  touch: ON_SCREEN,
  mouse: {
    ...ON_SCREEN,
    PointerUp: "up", PointerLeft: "left", PointerDown: "down", PointerRight: "right", RightButton: "dash",
  },
};

export const LASTING = ["up", "left", "down", "right"];

export const BINDINGS = rebindable("odd-arms", DEFAULTS);
