// biome-ignore-all format: a line for each group of controls
import { rebindable } from "../../kit/settings/bindings.js";
import { catalogue } from "../catalogue.js";

const ON_SCREEN = {
  MoveUp: "forward", MoveLeft: "left", MoveDown: "back", MoveRight: "right",
  AimUp: "raise", AimLeft: "anticlockwise", AimDown: "lower", AimRight: "clockwise",
  Fire: "fire",
};

/** @satisfies {import("../../kit/input/bindings.js").Bindings} */
export const DEFAULTS = {
  keys: /** @type {Record<string, string>} */ ({
    KeyW: "forward", KeyA: "left", KeyS: "back", KeyD: "right",
    ArrowUp: "raise", ArrowLeft: "anticlockwise", ArrowDown: "lower", ArrowRight: "clockwise",
    KeyI: "lookUp", KeyJ: "lookLeft", KeyK: "lookDown", KeyL: "lookRight", KeyU: "zoomOut", KeyO: "zoomIn",
    Space: "fire", KeyQ: "weaker", KeyE: "stronger", KeyR: "jump",
    KeyT: "target", KeyV: "view", KeyF: "skip", Escape: "pause",
    ...Object.fromEntries(catalogue.ammunition.map((_, index) => [`Digit${index + 1}`, `shell ${index}`])),
  }),
  pad: {
    LeftStickUp: "forward", LeftStickLeft: "left", LeftStickDown: "back", LeftStickRight: "right",
    Up: "raise", Left: "anticlockwise", Down: "lower", Right: "clockwise",
    RightStickUp: "lookUp", RightStickLeft: "lookLeft", RightStickDown: "lookDown", RightStickRight: "lookRight",
    A: "fire", RT: "fire", LT: "jump", LB: "weaker", RB: "stronger",
    X: "ammo", Y: "target", B: "skip", Select: "view", Start: "pause",
  },
  touch: ON_SCREEN,
  mouse: ON_SCREEN,
};

export const LASTING = [
  "forward", "left", "back", "right", "raise", "anticlockwise", "lower", "clockwise", "weaker", "stronger",
  "lookUp", "lookLeft", "lookDown", "lookRight", "zoomOut", "zoomIn",
];

export const BINDINGS = rebindable("crazy-tanks", DEFAULTS);
