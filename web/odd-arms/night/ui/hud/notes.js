import { el } from "../../../../kit/ui/dom.js";
import { say } from "../../../../kit/words/language.js";
import { catalogue, heldWeapons } from "../../../catalogue.js";

/**
 * What the hero holds and what it may yet become, for the pause menu, since a fight leaves no time to read.
 * @param {import("../../../protocol.js").State} state
 */
export function notesOn({ gift, trinkets, twists, weapons }) {
  const { recipes, evolvesAt } = catalogue.night;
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
