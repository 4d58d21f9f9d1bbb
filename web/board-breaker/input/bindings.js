// biome-ignore-all format: a line for each group of controls
import { rebindable } from "../../kit/settings/bindings.js";

/** @satisfies {import("../../kit/input/bindings.js").Bindings} */
export const DEFAULTS = {
  keys: {
    Space: "swing",
    Digit1: "buy0", Digit2: "buy1", Digit3: "buy2",
    Numpad1: "buy0", Numpad2: "buy1", Numpad3: "buy2",
  },
  pad: { A: "swing", RT: "swing", X: "buy0", Y: "buy1", B: "buy2", Start: "settings" },
  touch: { Stage: "swing" },
  mouse: { Stage: "swing" },
};

export const BINDINGS = rebindable("board-breaker", DEFAULTS);
