import { onTap } from "../input/tap.js";
import { el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * The switch between the detailed and the simple models. It shows the last choice, which may still be loading.
 * @param {import("./model-slots.js").ModelSlots} modelSlots
 * @param {Record<SetName, string>} labels keys of words. One that a language lacks, such as a brand, shows as it is.
 */
export function setSwitch(modelSlots, labels) {
  const sides = /** @type {const} */ (["detailed", "simple"]).map((name) => {
    const button = el("button", { type: "button", "data-say": labels[name] });
    onTap(button, () => modelSlots.switchTo(name));
    return { name, button };
  });
  const group = el("div", { class: "set-switch", role: "group", "data-label": "modelSet" });
  group.append(sides[0].button, icon("swap"), sides[1].button);

  const show = () => {
    for (const { name, button } of sides)
      button.setAttribute("aria-pressed", String(name === modelSlots.wanted));
    group.setAttribute("aria-busy", String(modelSlots.wanted !== modelSlots.set));
  };
  modelSlots.addEventListener("choice", show);
  show();
  return group;
}
