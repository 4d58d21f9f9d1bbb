import { boundTo } from "../../kit/settings/bindings.js";
import { BINDINGS } from "./bindings.js";

/**
 * What is printed on the keys or buttons for some actions. Empty where the player touches the screen.
 * @param {import("../../kit/input/bindings.js").Device} device
 * @param {...string} actions
 */
export const keyFor = (device, ...actions) =>
  device === "touch" ? "" : boundTo(BINDINGS, device, ...actions);
