import { el, find, writeChildren } from "../../../../kit/ui/dom.js";
import { say } from "../../../../kit/words/language.js";
import { heldWeapons } from "../../../catalogue.js";
import { binding } from "../../../ui/hud/binding.js";

/** @import { NightCatalogue, State } from "../../../protocol.js" */

/**
 * What the hero holds and what it may yet become, for the pause menu, since a fight leaves no time to read.
 * @returns {import("../../../modes/layer.js").Layer}
 */
export function pauseNotes() {
  const list = el("ul", { id: "notes" });
  find("#paused form").after(list);
  const show = binding((/** @type {State} */ state, /** @type {NightCatalogue} */ night) =>
    writeChildren(list, ...notesOn(state, night)),
  );
  /** @type {NightCatalogue} */
  let night;
  return {
    begin({ catalogue }) {
      night = catalogue.night;
    },
    take({ cut, state }) {
      if (cut) show(state, night);
    },
    onEvent({ kind }, state) {
      if (kind === "upgrade") show(state, night);
    },
  };
}

/**
 * @param {State} state
 * @param {NightCatalogue} night
 */
function notesOn({ gift, trinkets, twists, weapons }, { recipes, evolvesAt }) {
  const effects = [...(gift ? [gift.id] : []), ...trinkets.map(({ id }) => id), ...twists];
  const lines = [
    ...heldWeapons(weapons).flatMap(({ id, evolution }) => {
      if (evolution) return [[evolution, say(`${evolution}.effect`)]];
      const partner = recipes.find(({ weapon }) => weapon === id)?.trinket;
      return partner ? [[id, say("evolvesWith", { level: evolvesAt, partner: say(partner) })]] : [];
    }),
    ...effects.map((id) => [id, say(`${id}.effect`)]),
  ];
  return lines.map(([id, text]) => el("li", {}, el("b", {}, say(id)), " ", text));
}
