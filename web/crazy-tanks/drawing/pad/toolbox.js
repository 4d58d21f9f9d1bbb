import { button, el, mark } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { icon, iconButton, squiggle } from "../../../toys/pad/icons.js";
import { OPEN_SEA } from "../island.js";
import { surprise } from "./brushes.js";

const BRUSHES = {
  land: "M3 19.5c3-4 15-4 18 0zM12 16c.6-3 .6-5 0-8M12 8C10 5 7 5.5 5.5 8M12 8c2-3 5-2.5 6.5 0M12 8c0-2 1-4 3-4.5",
  hill: "M2.5 19 9 6l4 7.5 2.5-4 6 9.5zM7 10.5l2 1.5 2-1.5",
  lake: "M12 3.5c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11M9.2 14.5a2.8 2.8 0 0 0 2.3 2.8",
};

/**
 * The pad's buttons: `brushes`, and `edits` of the whole drawing.
 * @param {import("./pad.js").IslandPad} pad
 * @param {(cells: Uint8Array) => void} startAfresh
 */
export function toolbox(pad, startAfresh) {
  const { history } = pad;
  const brushes = /** @type {(keyof typeof BRUSHES)[]} */ (Object.keys(BRUSHES)).map((brush) => {
    const parts = [drawing(`<path d="${BRUSHES[brush]}"/>`), el("span", { "data-say": `drawing.${brush}` })];
    return button({ "data-brush": brush }, () => choose({ brush }), ...parts);
  });
  const widths = /** @type {const} */ (["thin", "broad"]).map((width, index) =>
    button(
      { class: "icon-button", "data-width": width, "data-label": `drawing.${width}` },
      () => choose({ width }),
      squiggle(8 + 20 * index),
    ),
  );
  const undo = iconButton("undo", "drawing.undo", () => history.go(-1));
  const redo = iconButton("redo", "drawing.redo", () => history.go(1));
  const clear = iconButton("clear", "drawing.clear", () => pad.blank || startAfresh(OPEN_SEA));
  const dice = button({ class: "icon-button", "data-label": "island.any" }, () => startAfresh(surprise()));
  dice.append(icon("dice"));

  /** @param {Partial<Pick<typeof pad, "brush" | "width">>} choice */
  function choose(choice) {
    Object.assign(pad, choice);
    for (const each of brushes) mark(each, "aria-pressed", each.dataset.brush === pad.brush);
    for (const each of widths) mark(each, "aria-pressed", each.dataset.width === pad.width);
    // Not `disabled`, which would drop the focus at the last undo.
    mark(undo, "aria-disabled", !history.canGo(-1));
    mark(redo, "aria-disabled", !history.canGo(1));
    mark(clear, "aria-disabled", pad.blank);
  }
  history.addEventListener("change", () => choose(pad.blank ? { brush: "land" } : {}));
  return { brushes: [...brushes, ...widths], edits: [undo, redo, clear, dice] };
}
