// What the dialogs of replays and challenges are made of. Their words and styles load with it.

import { copyPicture } from "../../stage/copy-picture.js";
import { addUntilClosed, showMessage } from "../../ui/dialogs.js";
import { button, el } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { addWords } from "../../words/language.js";
import { symbol } from "../symbols.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";
import "./dialogs.css";

const EMBLEM = 192;

addWords({ en, ja, ko, "zh-Hans": zh });

/** @type {Record<string, string>} */
const TITLES = { "odd-arms": "ODD ARMS", "crazy-tanks": "Crazy Tanks", "board-breaker": "Розбивач Дошок" };

/**
 * Opens a dialog with a title and a way out, in place of any of that id. It leaves the page when it closes.
 * @param {string} id
 * @param {string} title the key of its words
 * @param {...(Node | string | false | undefined)} parts
 */
export function openDialog(id, title, ...parts) {
  document.getElementById(id)?.remove();
  const dialog = el(
    "dialog",
    { id, class: "sheet replay-sheet", "data-label": title },
    el("h2", { "data-say": title, tabindex: -1 }),
    ...parts.flatMap((part) => part || []),
    iconButton(symbol("close"), "replays.close", () => dialog.close()),
  );
  addUntilClosed(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A small picture of the hero or tank, which fills in once its model is there.
 * @param {import("../adapter.js").Adapter} adapter
 * @param {import("../adapter.js").Outline} config
 * @param {Map<string, Promise<HTMLCanvasElement>>} [taken] so that a list photographs each one once
 * @param {Promise<void>} [dressed] settles when it wears the drawing that it has come with
 */
export function emblem(adapter, config, taken = new Map(), dressed) {
  const place = el("canvas", { class: "emblem", width: EMBLEM, height: EMBLEM });
  const who = adapter.describe(config).join();
  adapter
    .pictures()
    .then(async ({ figure }) => {
      await dressed;
      const picture = taken.get(who) ?? figure(config, EMBLEM);
      taken.set(who, picture);
      copyPicture(await picture, place);
    })
    // It is only an ornament, and another release's hero has no model here.
    .catch(() => {});
  return place;
}

/**
 * @param {string} id
 * @param {Parameters<typeof symbol>[0]} picture
 * @param {string} words their key
 * @param {() => void} action
 */
export function actionButton(id, picture, words, action) {
  return button({ id, class: "action" }, action, symbol(picture), el("span", { "data-say": words }));
}

/** @param {string} game */
export const titleOf = (game) => (Object.hasOwn(TITLES, game) ? TITLES[game] : game);

/**
 * Says why something did not open.
 * @param {string} title the key of its words
 * @param {string} reason
 */
export function explain(title, reason) {
  showMessage(reason, { id: "refusal", title, answer: "replays.ok" });
}
