import { mayFlash } from "../../../kit/settings/settings.js";
import { fill, find } from "../../../kit/ui/dom.js";
import { picture } from "../pictures.js";
import { label } from "./binding.js";

const LOW_HEALTH = 0.3;

/**
 * @param {import("../../../kit/models/portrait.js").Portraits} portraits
 * @returns {import("../../modes/layer.js").Layer}
 */
export function health(portraits) {
  const [hud, card] = [find("#hud"), find("#health")];
  const showPoints = label(find("#health b"), (hp, most) => `${hp} / ${most}`);
  return {
    begin: ({ setup }) => picture(portraits, setup.hero, find("#health canvas", HTMLCanvasElement)),
    take({ state: { hero } }) {
      showPoints(Math.ceil(hero.hp), hero.maxHp);
      fill(card, hero.hp / hero.maxHp);
      hud.classList.toggle("wounded", hero.hp < hero.maxHp * LOW_HEALTH);
    },
    onEvent({ kind }) {
      if (kind === "hurt" && mayFlash()) card.animate({ background: ["#ff6247", "#fff8ec"] }, 400);
    },
  };
}
