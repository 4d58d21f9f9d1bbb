// Drawn islands in the island chooser, and one that comes by a link.
import { showMessage } from "../../kit/ui/dialogs.js";
import { button, el } from "../../kit/ui/dom.js";
import { icon } from "../../kit/ui/icons.js";
import { say } from "../../kit/words/language.js";
import { isDrawn, islandName } from "./code.js";
import { IslandEditor } from "./editor.js";
import { readCode } from "./island.js";
import { paintMap } from "./pad/map.js";
import { keptIslands } from "./shelf.js";

/** @import { Game } from "../game.js" */

/**
 * A card for each kept island.
 * @param {string} current the island that is chosen
 * @param {{choose: (code: string) => void, edit: (code: string, id: string) => void}} actions
 */
export async function islandCards(current, { choose, edit }) {
  return (await keptIslands()).flatMap(({ id, code, playable }) => {
    const island = readCode(code);
    if (!island) return [];
    const map = el("canvas", { width: 336, height: 228 });
    paintMap(map, island);
    const about = playable ? [] : [el("small", { "data-say": "drawing.unfinished" })];
    const pick = button(
      { "aria-pressed": String(code === current) },
      () => (playable ? choose(code) : edit(code, id)),
      map,
      el("b", { translate: "no" }, islandName(code)),
      ...about,
    );
    const label = say("drawing.change", { name: islandName(code) });
    const change = button(
      { class: "icon-button", "aria-label": label },
      () => edit(code, id),
      icon("pencil"),
    );
    return el("div", { class: "drawn-island" }, pick, change);
  });
}

/**
 * @param {Game} game
 * @param {string} [code] of the island to change, or of one that came by a link
 * @param {string} [id] its place on the shelf
 * @returns {Promise<string | undefined>} the island that the player chose to play on
 */
export async function drawIsland(game, code, id) {
  const island = code === undefined ? undefined : readCode(code);
  if (code === undefined || island) {
    const kept = id ?? (await keptIslands()).find((other) => other.code === code)?.id;
    return new IslandEditor(game, island, kept).open();
  }
  const fault = !isDrawn(code) && /^drawn\d+\./.test(code) ? "newer" : "damaged";
  await showMessage(say(`drawing.${fault}`), { id: "refusal", title: "island.drawn", answer: "gotIt" });
  return undefined;
}
