import { el, find, writeChildren } from "../../../../kit/ui/dom.js";
import { say } from "../../../../kit/words/language.js";
import { heldWeapons } from "../../../catalogue.js";
import { giftWords } from "../../../gift.js";
import { binding } from "../../../ui/hud/binding.js";

/** @import { Loadout, NightCatalogue, State } from "../../../protocol.js" */

/**
 * What the hero holds and what it may yet become, for the pause menu, since a fight leaves no time to read.
 * @returns {import("../../../modes/layer.js").Layer}
 */
export function pauseNotes() {
  const list = el("ul", { id: "notes" });
  find("#paused form").after(list);
  const show = binding((/** @type {State} */ state, /** @type {NightCatalogue} */ night) =>
    writeChildren(list, ...notesOn(state, night, loadout)),
  );
  /** @type {NightCatalogue} */
  let night;
  /** @type {Loadout} */
  let loadout;
  return {
    begin({ catalogue, setup }) {
      [night, loadout] = [catalogue.night, setup];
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
 * @param {Loadout} loadout
 */
function notesOn({ gift, trinkets, twists, weapons }, { recipes, evolvesAt }, loadout) {
  const effects = [...trinkets.map(({ id }) => id), ...twists];
  const own = gift && giftWords(loadout, gift.id);
  const lines = [
    ...heldWeapons(weapons).flatMap(({ id, evolution }) => {
      if (evolution) return [[say(evolution), say(`${evolution}.effect`)]];
      const partner = recipes.find(({ weapon }) => weapon === id)?.trinket;
      return partner ? [[say(id), say("evolvesWith", { level: evolvesAt, partner: say(partner) })]] : [];
    }),
    ...(own ? [[own.name, ...own.text]] : []),
    ...effects.map((id) => [say(id), say(`${id}.effect`)]),
  ];
  return lines.map(([name, ...text]) => el("li", {}, el("b", {}, name), " ", ...text));
}
