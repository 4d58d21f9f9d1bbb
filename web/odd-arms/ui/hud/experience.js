import { fill, find } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { label } from "./binding.js";

/** @returns {import("../../modes/layer.js").Layer} */
export function experience() {
  const card = find("#level");
  const showLevel = label(find("#level b"), (level) => say("level", { level }));
  const showXp = label(find("#level span"), (xp, need) => say("xp", { xp, need }));
  return {
    take({ state: { level, xp, need } }) {
      showLevel(level);
      showXp(xp, need);
      fill(card, xp / need);
    },
  };
}
