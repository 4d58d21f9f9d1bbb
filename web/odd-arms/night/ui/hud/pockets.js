import { mayFlash } from "../../../../kit/settings/settings.js";
import { el, fill, find, mark } from "../../../../kit/ui/dom.js";
import { say } from "../../../../kit/words/language.js";
import { giftWords, partsOf } from "../../../gift.js";
import { tile } from "../../../powers/tiles.js";
import { binding, repeated } from "../../../ui/hud/binding.js";
import { picture } from "../../../ui/pictures.js";

/** @import { Loadout } from "../../../protocol.js" */

/** Each step paints a ring again. */
const RING_STEPS = 30;

/**
 * The hero's gift or power, and then its trinkets, each in a ring that shows its charge.
 * @param {import("../../../../kit/models/portrait.js").Portraits} portraits
 * @returns {import("../../../modes/layer.js").Layer}
 */
export function pockets(portraits) {
  const list = el("ul", { id: "pockets", "data-label": "trinkets" });
  find("#streak").after(list);
  const row = repeated(list, () => {
    const canvas = el("canvas", { width: 96, height: 96 });
    const element = el("li", {}, canvas);
    const show = binding((/** @type {string} */ id, /** @type {Loadout | undefined} */ owner) => {
      const parts = owner?.power && partsOf(owner.power);
      element.replaceChildren(parts ? tile(parts.effect) : canvas);
      if (id && !parts) picture(portraits, owner?.hero ?? id, canvas);
      mark(element, "title", id && (owner ? giftWords(owner, id).name : say(id)));
    });
    return { id: "", element, show };
  });
  let count = 0;
  /** @type {Loadout} */
  let loadout;
  return {
    begin({ catalogue, setup }) {
      [count, loadout] = [1 + catalogue.night.pockets, setup];
    },
    take({ state: { gift, trinkets } }) {
      for (let index = 0; index < count; index++) {
        const pocket = row(count)[index];
        const held = index ? trinkets[index - 1] : gift;
        pocket.id = held?.id ?? "";
        pocket.show(pocket.id, index ? undefined : loadout);
        fill(pocket.element, Math.floor((held?.charge ?? 0) * RING_STEPS) / RING_STEPS);
      }
    },
    onEvent(event) {
      if (event.kind !== "perk" || !mayFlash()) return;
      const element = row(count).find(({ id }) => id === event.id)?.element;
      if (element?.getAnimations().length === 0) element.animate({ scale: [1.35, 1] }, 300);
    },
  };
}
