import { el, fill, mark, write } from "../../../../kit/ui/dom.js";
import { say } from "../../../../kit/words/language.js";
import { binding, repeated } from "../../../ui/hud/binding.js";

/**
 * @param {Element} parent
 * @returns {import("../../../modes/layer.js").Layer}
 */
export function bossBars(parent) {
  const bars = repeated(parent, () => {
    const name = el("b");
    const element = el("div", { class: "boss", role: "meter" }, name, el("div", { class: "bar" }));
    const describe = binding((/** @type {string} */ id, percent) => {
      write(name, say(id));
      mark(element, "aria-label", say(id));
      mark(element, "aria-valuenow", percent);
    });
    return { element, describe };
  });
  return {
    take({ state: { bosses } }) {
      const shown = bars(bosses.length);
      for (let index = 0; index < bosses.length; index++) {
        const { id, hp, maxHp } = bosses[index];
        shown[index].describe(id, Math.ceil((100 * hp) / maxHp));
        fill(shown[index].element, hp / maxHp);
      }
    },
  };
}
