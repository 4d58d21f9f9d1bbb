import { onWarning } from "../base/warnings.js";
import { topDialog } from "../input/focus.js";
import { onLanguage, say } from "../words/language.js";
import { el, write } from "./dom.js";

const SHOWN_MS = 6000;
const MARGIN = 8;
/** A narrower strip beside a dialog would hold a word a line. */
const LEAST_WIDTH = 130;

// A popover, so that it shows above an open dialog.
const board = el("div", { class: "notices", role: "status", popover: "manual" });
document.body.append(board);

/** @type {() => unknown} */
let rewrite = () => {};
onLanguage(() => rewrite());

/**
 * A line that shows for a few seconds and blocks nothing. It may be given before the page has its words.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function notice(key, values) {
  const line = el("p");
  rewrite = () => write(line, say(key, values));
  rewrite();
  board.replaceChildren(line);
  board.togglePopover(false);
  board.togglePopover(true);
  keepClearOfDialog();
  setTimeout(() => line.remove(), SHOWN_MS);
}

onWarning(notice);
addEventListener("resize", keepClearOfDialog);

/** Takes the first strip around an open dialog that has room, or else the top, where only its title is. */
function keepClearOfDialog() {
  board.style.inset = "";
  const dialog = topDialog();
  if (!dialog || !board.firstChild) return;
  const { top, right, bottom, left } = dialog.getBoundingClientRect();
  const strips = [
    { width: innerWidth, height: top, inset: `auto 0 ${innerHeight - top + MARGIN}px` },
    { width: innerWidth, height: innerHeight - bottom, inset: `${bottom + MARGIN}px 0 auto` },
    {
      width: left,
      height: innerHeight,
      inset: `auto ${innerWidth - left + MARGIN}px ${MARGIN}px ${MARGIN}px`,
    },
    {
      width: innerWidth - right,
      height: innerHeight,
      inset: `auto ${MARGIN}px ${MARGIN}px ${right + MARGIN}px`,
    },
  ];
  for (const { width, height, inset } of strips) {
    board.style.inset = inset;
    if (width >= LEAST_WIDTH && board.offsetHeight + MARGIN <= height) return;
  }
  board.style.inset = "0 0 auto";
}
