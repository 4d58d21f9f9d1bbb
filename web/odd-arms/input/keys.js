import { controlsFor, kindOf } from "../../kit/input/bindings.js";
import { say } from "../../kit/words/language.js";
import { BINDINGS } from "./bindings.js";

/**
 * What is printed on the key or button for an action. Empty where the player touches the screen.
 * @param {import("../../kit/input/bindings.js").Device} device
 * @param {string} action
 */
export function keyFor(device, action) {
  if (device === "touch") return "";
  const controls = controlsFor(BINDINGS[kindOf(device)] ?? {}, action);
  // Many keyboards have no number pad.
  const [control = ""] = controls.filter((each) => !each.startsWith("Numpad"));
  return { Space: say("spaceKey"), Slash: "/" }[control] ?? control.replace(/^(Key|Digit)/, "");
}
