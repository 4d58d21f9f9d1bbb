import { button, el, textButton } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { labIcon } from "../page/icons.js";
import { openSheet } from "../page/sheet.js";

/** @import { Lab } from "../lab.js" */
/** @import { Bot } from "./library.js" */

/** @type {Map<string, Bot>} by id. Each can be brought back for as long as the page is open. */
const removed = new Map();

/**
 * The dialog of saved bots.
 * @param {Lab} lab
 */
export function showBots(lab) {
  const { library } = lab;
  const list = el("ul");
  const choose = (/** @type {Bot} */ bot) => {
    lab.open(bot);
    dialog.close();
  };
  const fresh = textButton("bots.new", () => choose(library.save(library.starter(lab.game))));
  const dialog = openSheet("bots", "bots.title", list, fresh);
  fill();

  /** @param {string} [changed] the id of the bot whose row takes the focus */
  function fill(changed) {
    const bots = [...library.all().filter(({ id }) => !removed.has(id)), ...removed.values()];
    bots.sort((one, other) => other.edited - one.edited);
    const rows = bots.map((bot) => (removed.has(bot.id) ? removedRow(bot) : row(bot)));
    list.replaceChildren(...(rows.length ? rows : [el("li", { class: "muted", "data-say": "bots.none" })]));
    rows[bots.findIndex(({ id }) => id === changed)]?.querySelector("button")?.focus();
  }

  /** @param {Bot} bot */
  function row(bot) {
    const { id, name, game, source, edited } = bot;
    const when = new Date(edited).toLocaleString(say("lab.locale"), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    /** @type {(icon: "copy" | "remove", action: () => void) => HTMLElement} */
    const tool = (icon, action) => {
      const label = say(`bots.${icon}`, { name });
      return button({ class: "icon-button quiet", "aria-label": label, title: label }, action, labIcon(icon));
    };
    return el(
      "li",
      {},
      button(
        { class: "bot", "aria-current": String(id === lab.bot.id) },
        () => choose(library.get(id) ?? bot),
        el("b", { translate: "no" }, name),
        el("small", {}, `${say(`game.${game}`)} · ${when}`),
      ),
      tool("copy", () => choose(library.save(library.draft({ name, game, source })))),
      tool("remove", () => {
        removed.set(id, library.get(id) ?? bot);
        library.remove(id);
        if (id === lab.bot.id) lab.open(library.latest(lab.game));
        fill(id);
      }),
    );
  }

  /** @param {Bot} bot */
  function removedRow(bot) {
    const undo = textButton("bots.undo", () => {
      removed.delete(bot.id);
      fill(library.save(bot).id);
    });
    return el("li", { class: "removed" }, el("span", {}, say("bots.removed", { name: bot.name })), undo);
  }
}
