import { el, find } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { WEAPON_SLOTS } from "../../catalogue.js";
import { picture } from "../pictures.js";
import { binding, label } from "./binding.js";

/**
 * @param {import("../../../kit/models/portrait.js").Portraits} portraits
 * @returns {import("../../modes/layer.js").Layer}
 */
export function weaponSlots(portraits) {
  const slots = WEAPON_SLOTS.map((slot) => {
    const [canvas, level] = [el("canvas", { width: 96, height: 96 }), el("b")];
    find("#arsenal").append(el("li", { class: "card" }, canvas, el("span", { "data-say": slot }), level));
    const showFigure = binding((/** @type {string | undefined} */ id, /** @type {string} */ evolution) => {
      if (id) picture(portraits, evolution ?? id, canvas);
      canvas.classList.toggle("evolved", Boolean(evolution));
      canvas.classList.toggle("locked", !id);
    });
    return {
      slot,
      showFigure,
      showLevel: label(level, (level) => (level ? say("weaponLevel", { level }) : "?")),
    };
  });
  return {
    take({ state: { weapons } }) {
      for (const { slot, showFigure, showLevel } of slots) {
        showFigure(weapons[slot]?.id, weapons[slot]?.evolution);
        showLevel(weapons[slot]?.level ?? 0);
      }
    },
  };
}
