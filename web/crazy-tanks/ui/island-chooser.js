import { takeFromAddress } from "../../kit/base/address.js";
import { loadPart } from "../../kit/session/on-demand.js";
import { button, el, find } from "../../kit/ui/dom.js";
import { ANY_ISLAND, catalogue } from "../catalogue.js";
import { islandPicture } from "./island-pictures.js";

/** @type {import("../game.js").Game} in whose scene a drawing rises */
let game;

const loadDrawing = () => loadPart("island.draw", () => import("../drawing/islands.js"));

/**
 * Lets the chooser draw islands, and opens one that has come by a link.
 * @param {typeof game} given
 */
export async function offerDrawnIslands(given) {
  game = given;
  const code = takeFromAddress("island");
  const island = code && (await (await loadDrawing())?.drawIsland(game, code));
  if (island) game.menu.extras.choose({ island });
}

/**
 * Opens the sheet of islands, which every screen shares. The pictures are fetched only now.
 * @param {string} current
 * @param {(island: string) => void} choose
 */
export async function chooseIsland(current, choose) {
  const sheet = find("#islands", HTMLDialogElement);
  const [any, ...builtIn] = [ANY_ISLAND, ...catalogue.islands].map((island) =>
    button(
      { type: "submit", "data-island": island, "aria-pressed": String(island === current) },
      () => choose(island),
      ...(island === ANY_ISLAND ? [] : [islandPicture(island)]),
      el("b", { "data-say": `island.${island}` }),
      el("small", { "data-say": `island.${island}.about` }),
    ),
  );
  const chooseDrawn = (/** @type {string} */ island) => {
    choose(island);
    sheet.close();
  };
  /** @type {(code?: string, id?: string) => Promise<void>} */
  const edit = async (code, id) => {
    const island = await (await loadDrawing())?.drawIsland(game, code, id);
    if (island) chooseDrawn(island);
    else if (sheet.open) await showKept();
  };
  const showKept = async () => {
    // The sheet is of use without them, and Draw your island says why they did not come.
    const drawing = await import("../drawing/islands.js").catch(() => undefined);
    const cards = (await drawing?.islandCards(current, { choose: chooseDrawn, edit })) ?? [];
    for (const card of sheet.querySelectorAll(".drawn-island")) card.remove();
    builtIn.at(-1)?.after(...cards);
  };
  const words = [el("b", { "data-say": "island.draw" }), el("small", { "data-say": "island.draw.about" })];
  const draw = button({ id: "draw-island" }, edit, ...words);
  find("#islands form").replaceChildren(el("div", { class: "others" }, any, draw), ...builtIn);
  sheet.showModal();
  (builtIn.find(({ ariaPressed }) => ariaPressed === "true") ?? any).focus();
  await showKept();
}
