import { say } from "../language.js";
import { el } from "./dom.js";

const SHOWN_MS = 6000;

// A popover, so that it shows above an open dialog.
const board = el("div", { class: "notices", role: "status", popover: "manual" });
document.body.append(board);

/**
 * A line that shows for a few seconds and blocks nothing.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function notice(key, values) {
  const line = el("p", {}, say(key, values));
  board.replaceChildren(line);
  board.togglePopover(false);
  board.togglePopover(true);
  setTimeout(() => line.remove(), SHOWN_MS);
}
