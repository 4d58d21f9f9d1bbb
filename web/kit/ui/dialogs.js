import { el } from "./dom.js";

export { anyDialogOpen } from "../input/focus.js";

/** All but those that say why the game cannot go on. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog"))
    if (dialog.role !== "alertdialog" || dialog.id === "question") dialog.close();
}

/**
 * Puts a dialog in the page, and resolves when it has been shown, has closed and is gone again.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<void>}
 */
export function addUntilClosed(dialog) {
  document.body.append(dialog);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
}

/**
 * Says why something cannot be done, and resolves when the player has answered.
 * @param {string} message
 * @param {{id: string, title: string, answer: string}} words the last two are keys
 */
export function showMessage(message, { id, title, answer }) {
  const dialog = el(
    "dialog",
    { id, class: "sheet", role: "alertdialog", "data-label": title, "aria-describedby": `${id}-reason` },
    el("h2", { "data-say": title }),
    el("p", { id: `${id}-reason` }, message),
    el("form", { method: "dialog" }, el("button", { class: "primary", "data-say": answer })),
  );
  const closed = addUntilClosed(dialog);
  dialog.showModal();
  return closed;
}
