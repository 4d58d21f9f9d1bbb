import { openDialog } from "../../../kit/replays/dialogs/dialog.js";
import { loadPart } from "../../../kit/session/on-demand.js";
import { button, el, fill } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { catalogue } from "../../catalogue.js";
import { record } from "../../record.js";
import { grouped } from "../../ui/format.js";
import { pictureFor, wordsOf } from "./pictures.js";
import { backingOf, figureOf } from "./stickers.js";
import "../words/index.js";
import "../styles/book.css";

/** @import { Game } from "../../game.js" */
/** @import { Standing } from "../../protocol.js" */

/**
 * @param {boolean} have
 * @param {HTMLCanvasElement} picture
 * @param {string} name
 * @param {...Node} more
 */
const entry = (have, picture, name, ...more) =>
  el(
    "li",
    { class: have ? "have" : "lack", tabindex: 0 },
    el(
      "span",
      { class: "sticker", role: "img", "aria-label": say(have ? "book.have" : "book.lack") },
      picture,
    ),
    el("b", {}, name),
    ...more,
  );

/** @type {(standing: Standing, slot: string) => string} */
const openedBy = ({ feats }, slot) => {
  const { id, need = 0 } = feats.find(({ opens }) => opens === slot) ?? {};
  return say("book.openedBy", { how: say(`feat.${id}.how`, { need: grouped(need) }) });
};

/** @type {Record<string, (game: Game, standing: Standing) => HTMLElement[]>} */
const PAGES = {
  feats: (game, { feats }) =>
    feats.map(({ id, have, need, done, opens }) => {
      const bar = el("span", { class: "bar" });
      fill(bar, have / need);
      const made = entry(
        done,
        pictureFor(game, figureOf(id), id),
        say(`feat.${id}`),
        el("span", {}, say(`feat.${id}.how`, { need: grouped(need) })),
        ...(!done && have > 0 && !id.startsWith("level")
          ? [bar, el("small", {}, `${grouped(have)} / ${grouped(need)}`)]
          : []),
        ...(opens
          ? [el("small", { class: "opens" }, say("book.opens", { prize: say(wordsOf(opens)) }))]
          : []),
      );
      made.setAttribute("style", backingOf(id));
      return made;
    }),

  evolutions: (game, { evolutions }) =>
    catalogue.night.recipes.map(({ weapon, trinket, evolution }) => {
      const found = evolutions.includes(evolution);
      const recipe = el("small", { class: "opens" }, `${say(weapon)} + ${found ? say(trinket) : "?"}`);
      const text = found
        ? say(`${evolution}.effect`)
        : say("book.howToEvolve", { level: catalogue.night.evolvesAt });
      return entry(
        found,
        pictureFor(game, evolution, "book"),
        found ? say(evolution) : "?",
        el("span", {}, text),
        recipe,
      );
    }),

  trinkets: (game, standing) =>
    catalogue.night.trinkets.map((id) => {
      const open = standing.trinkets.includes(id);
      const text = open ? say(`${id}.effect`) : openedBy(standing, `trinket:${id}`);
      return entry(open, pictureFor(game, id, "book"), say(id), el("span", {}, text));
    }),

  hats: (game, standing) =>
    catalogue.night.hats.map((id) => {
      const open = standing.hats.includes(id);
      const toggle = () => {
        record.update(({ hat }) => ({ hat: hat === id ? "" : id }));
        game.sounds.play("select");
        for (const other of document.querySelectorAll("[data-hat]"))
          other.ariaPressed = String(other.getAttribute("data-hat") === record.data.hat);
      };
      const wear = button(
        { "data-hat": id, "aria-pressed": String(record.data.hat === id) },
        toggle,
        say("book.wear"),
      );
      const more = open ? wear : el("span", {}, openedBy(standing, `hat:${id}`));
      return entry(open, pictureFor(game, `hat:${id}`, "book"), say(`hat.${id}`), more);
    }),
};

/**
 * The feats, the evolutions found, and the trinkets and hats that feats have opened.
 * @param {Game} game
 */
export async function openBook(game, first = "feats") {
  const { modelSlots, career, flow } = game;
  // Two figures tell whether the rest can be had.
  const sample = modelSlots.slotsOf("night").slice(0, 2);
  if (!(await loadPart("book.title", () => modelSlots.require(sample).then(() => true)))) return;
  const standing = await career.standing();
  if (flow.starting || !["menu", "result"].includes(flow.phase)) return;
  const { feats, recipes, trinkets, hats } = catalogue.night;
  /** @type {Record<string, string>} */
  const counts = {
    feats: `${standing.feats.filter(({ done }) => done).length}/${feats.length}`,
    evolutions: `${standing.evolutions.length}/${recipes.length}`,
    trinkets: `${standing.trinkets.length}/${trinkets.length}`,
    hats: `${standing.hats.length}/${hats.length}`,
  };
  const list = el("ul");
  const tabs = Object.keys(PAGES).map((page) =>
    button({ "data-page": page }, () => turnTo(page), say(`book.${page}`), el("small", {}, counts[page])),
  );
  /** @param {string} page */
  function turnTo(page) {
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.page === page);
    list.className = page;
    list.replaceChildren(...PAGES[page](game, standing));
    list.scrollTop = 0;
  }
  turnTo(first);
  openDialog("book", "book.title", el("div", { class: "tabs" }, ...tabs), list);
}
