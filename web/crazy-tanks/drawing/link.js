// A drawn island in a link, to send and to receive.
import { addUntilClosed } from "../../kit/ui/dialogs.js";
import { el } from "../../kit/ui/dom.js";
import { linkField } from "../../kit/ui/link-field.js";

/** @param {string} code */
export function shareIsland(code) {
  const { row, status, copy } = linkField(new URL(`?island=${code}`, location.href).href);
  const dialog = el(
    "dialog",
    { id: "island-link", class: "sheet", "data-label": "drawing.share" },
    el("h2", { "data-say": "drawing.share" }),
    el("p", { "data-say": "drawing.share.text" }),
    row,
    status,
    el("form", { method: "dialog" }, el("button", { class: "primary", "data-say": "gotIt" })),
  );
  addUntilClosed(dialog);
  dialog.showModal();
  return copy();
}
