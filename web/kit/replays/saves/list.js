import { askToDiscard } from "../../ui/ask.js";
import { el } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { drawing } from "../../ui/icons.js";
import { say } from "../../words/language.js";
import { savedInALine } from "../captions.js";
import { openDialog } from "../dialogs/dialog.js";
import { gameRow } from "../dialogs/game-row.js";
import { symbol } from "../symbols.js";

/** @import { SavedGame } from "./saved-game.js" */

const BIN = '<path d="M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5.5M13.7 11v5.5"/>';

/**
 * Every unfinished game, to be continued or discarded.
 * @param {import("./unfinished-games.js").UnfinishedGames} games
 * @param {import("../adapter.js").Adapter} adapter
 * @param {(saved: SavedGame) => void} resume
 */
export function showUnfinished(games, adapter, resume) {
  const list = el("ul");
  const dialog = openDialog("unfinished", "replays.unfinished", el("div", { class: "kept" }, list));
  dialog.classList.add("game-list");
  const emblems = new Map();

  /** @param {SavedGame} saved */
  function row(saved) {
    const { at, opening, progress, target } = saved.head;
    const open = () => {
      dialog.close();
      resume(saved);
    };
    const discard = async () => {
      const game = savedInALine(adapter, saved.head);
      if (await askToDiscard("replays.drop", { game })) games.discard(saved);
    };
    return gameRow(adapter, opening, emblems, {
      at,
      open,
      tags: target ? [el("i", { class: "best" }, symbol("flag"), say("replays.aChallenge"))] : [],
      line: say("replays.progress", progress),
      action: iconButton(drawing(BIN), "replays.drop.discard", discard),
    });
  }

  const show = () =>
    games.waiting.length ? list.replaceChildren(...games.waiting.map(row)) : dialog.close();
  games.addEventListener("change", show);
  dialog.addEventListener("close", () => games.removeEventListener("change", show));
  show();
}
