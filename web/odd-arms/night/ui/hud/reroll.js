import { onTap } from "../../../../kit/input/tap.js";
import { el, find } from "../../../../kit/ui/dom.js";
import { drawing } from "../../../../kit/ui/icons.js";
import { say } from "../../../../kit/words/language.js";
import { label } from "../../../ui/hud/binding.js";

const AGAIN = '<path d="M20 12a8 8 0 1 1-2.6-5.9M20 3.5v5h-5"/>';

/**
 * @param {(stamp: number) => void} onReroll
 * @returns {import("../../../modes/layer.js").Layer}
 */
export function reroll(onReroll) {
  const words = el("span");
  const button = el(
    "button",
    { id: "reroll", type: "button", "data-single-tap": "" },
    drawing(AGAIN),
    el("kbd", { "data-say": "reroll.key" }),
    words,
  );
  find("#offer h2").after(button);
  onTap(button, ({ timeStamp }) => onReroll(timeStamp));
  const showLeft = label(words, (left) => say("reroll", { left }));
  return {
    take({ state: { rerolls, weapons } }) {
      showLeft(rerolls);
      // The first choice, of an orbit weapon, cannot be rerolled.
      button.toggleAttribute("hidden", rerolls === 0 || !weapons.orbit);
    },
  };
}
