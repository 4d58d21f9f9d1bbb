import { addUntilClosed } from "../../kit/ui/dialogs.js";
import { el } from "../../kit/ui/dom.js";

/**
 * Shows a dialog with a title and a Done button, in place of any with the same id.
 * @param {string} id
 * @param {string} title the key of its words
 * @param {...Node} content
 */
export function openSheet(id, title, ...content) {
  document.getElementById(id)?.remove();
  const dialog = el(
    "dialog",
    { id, class: "sheet", "data-label": title, closedby: "any" },
    el("h2", { "data-say": title }),
    ...content,
    el("form", { method: "dialog" }, el("button", { class: "primary", "data-say": "done" })),
  );
  addUntilClosed(dialog);
  dialog.showModal();
  return dialog;
}
