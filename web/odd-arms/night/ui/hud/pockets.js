import { mayFlash } from "../../../../kit/settings/settings.js";
import { el, fill, find, mark } from "../../../../kit/ui/dom.js";
import { say } from "../../../../kit/words/language.js";
import { binding, repeated } from "../../../ui/hud/binding.js";
import { picture } from "../../../ui/pictures.js";

/**
 * The hero's gift, and then its trinkets, each in a ring that shows its charge.
 * @param {import("../../../../kit/models/portrait.js").Portraits} portraits
 * @returns {import("../../../modes/layer.js").Layer}
 */
export function pockets(portraits) {
  const list = el("ul", { id: "pockets", "data-label": "trinkets" });
  find("#streak").after(list);
  const row = repeated(list, () => {
    const canvas = el("canvas", { width: 96, height: 96 });
    const element = el("li", {}, canvas);
    const show = binding((/** @type {string} */ id, /** @type {string} */ figure) => {
      if (id) picture(portraits, figure, canvas);
      mark(element, "title", id && say(id));
    });
    return { id: "", element, show };
  });
  let [count, hero] = [0, ""];
  return {
    begin({ catalogue, setup }) {
      [count, hero] = [1 + catalogue.night.pockets, setup.hero];
    },
    take({ state: { gift, trinkets } }) {
      for (let index = 0; index < count; index++) {
        const pocket = row(count)[index];
        const held = index ? trinkets[index - 1] : gift;
        pocket.id = held?.id ?? "";
        pocket.show(pocket.id, index ? pocket.id : hero);
        fill(pocket.element, held?.charge ?? 0);
      }
    },
    onEvent(event) {
      if (event.kind !== "perk" || !mayFlash()) return;
      const element = row(count).find(({ id }) => id === event.id)?.element;
      if (element?.getAnimations().length === 0) element.animate({ scale: [1.35, 1] }, 300);
    },
  };
}
