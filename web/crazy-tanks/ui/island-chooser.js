import { button, el, find } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { ANY_ISLAND, catalogue } from "../catalogue.js";
import { islandPicture } from "./island-pictures.js";

/** @param {string} island as a setup names it */
export const islandName = (island) => say(`island.${island}`);

/**
 * Opens the sheet of islands, which every screen shares. The pictures are fetched only now.
 * @param {string} current
 * @param {(island: string) => void} choose
 */
export function chooseIsland(current, choose) {
  const buttons = [ANY_ISLAND, ...catalogue.islands].map((island) =>
    button(
      { type: "submit", "data-island": island, "aria-pressed": String(island === current) },
      () => choose(island),
      ...(island === ANY_ISLAND ? [] : [islandPicture(island)]),
      el("b", { "data-say": `island.${island}` }),
      el("small", { "data-say": `island.${island}.about` }),
    ),
  );
  find("#islands form").replaceChildren(...buttons);
  find("#islands", HTMLDialogElement).showModal();
  find("#islands [aria-pressed=true]").focus();
}
