import { qualityRow, settingsDialog, volumeRow } from "../../kit/settings/settings-dialog.js";
import { soundButton } from "../../kit/settings/sound-button.js";
import { button, el, fileInput, find, mark, textButton } from "../../kit/ui/dom.js";
import { icon } from "../../kit/ui/icons.js";
import { download, openFile, share } from "../bots/exchange.js";
import { GAMES } from "../bots/library.js";
import { showBots } from "../bots/list.js";
import { labIcon } from "./icons.js";

/** @import { Lab } from "../lab.js" */

/**
 * The choice of game, the ways in and out for bots, and the settings.
 * @param {Lab} lab
 * @param {HTMLSelectElement} language
 */
export function mountHeader(lab, language) {
  for (const game of GAMES) {
    const choice = textButton(`game.${game}`, () => game === lab.game || lab.open(lab.library.latest(game)));
    lab.on("bot", () => mark(choice, "aria-pressed", game === lab.game));
    find("#games").append(choice);
  }
  lab.on("bot", ({ game }) => mark(document.documentElement, "data-game", game));

  const chooser = fileInput({ id: "bot-file" }, (file) => openFile(lab, file));
  /** @type {(name: "bots" | "open" | "download" | "share", action: () => unknown) => HTMLElement} */
  const tool = (name, action) =>
    button({ "data-label": `lab.${name}` }, action, labIcon(name), el("span", { "data-say": `lab.${name}` }));
  const settings = settingsDialog(volumeRow("music"), volumeRow("effects"), qualityRow());
  find("#files").append(
    tool("bots", () => showBots(lab)),
    tool("open", () => chooser.click()),
    tool("download", () => download(lab)),
    tool("share", () => share(lab)),
    chooser,
    el("div", { id: "language" }, labIcon("language"), language),
    soundButton(),
    button({ class: "icon-button", "data-label": "settings" }, () => settings.showModal(), icon("settings")),
  );
  takeDroppedFiles(lab);
}

/**
 * Left alone, the browser would leave the page for a dropped file, and the editor would paste it.
 * @param {Lab} lab
 */
function takeDroppedFiles(lab) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") for (const file of event.dataTransfer.files) openFile(lab, file);
  };
  addEventListener("dragover", take, true);
  addEventListener("drop", take, true);
}
