import { el, find } from "../../../../kit/ui/dom.js";
import { say } from "../../../../kit/words/language.js";
import { grouped } from "../../../ui/format.js";
import { label } from "../../../ui/hud/binding.js";

/** @import { Layer } from "../../../modes/layer.js" */

/** @returns {Layer} in the place of Classic's wave */
export function score() {
  const [points, times] = [el("b"), el("span")];
  find("#wave").after(el("p", { id: "points", class: "pill" }, points, " ", times));
  const showPoints = label(points, grouped);
  const showMultiplier = label(times, (multiplier) => `×${multiplier}`);
  return {
    take({ state }) {
      showPoints(state.score);
      showMultiplier(state.multiplier);
    },
  };
}

/** @param {import("../../../protocol.js").BossBar} boss */
const isFurious = ({ furious }) => furious;

/** @returns {Layer} what the clock is counting towards */
export function goal() {
  const element = el("span", { id: "night-goal" });
  find("#survive").after(element);
  const show = label(element, (/** @type {string} */ goal) => say(`goal.${goal}`));
  return {
    take: ({ state: { phase, bosses } }) =>
      show(phase === "playing" && bosses.some(isFurious) ? "furious" : phase),
  };
}
