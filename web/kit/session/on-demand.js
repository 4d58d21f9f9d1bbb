import { DownloadError } from "../base/download.js";
import { addUntilClosed } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { say } from "../words/language.js";

/** @type {HTMLLinkElement[]} the bundler's loader asks for each only once */
const lostStyles = [];
addEventListener(
  "error",
  ({ target }) => target instanceof HTMLLinkElement && target.rel === "stylesheet" && lostStyles.push(target),
  true,
);

/**
 * Fetches a part of a game that a first visit leaves out. If it does not come, the player is told so by its
 * name, and may try again or go back.
 * @template Part
 * @param {string} name the key of its words
 * @param {() => Promise<Part>} load imports its code, or requires its models
 * @returns {Promise<Part | undefined>} nothing if the player went back
 */
export async function loadPart(name, load) {
  for (;;) {
    for (const link of lostStyles.splice(0)) link.replaceWith(link.cloneNode());
    try {
      return await load();
    } catch (error) {
      if (!(await askToRetry(name))) return undefined;
      // A browser never asks again for a script that has failed.
      if (!(error instanceof DownloadError) && navigator.onLine) return new Promise(() => location.reload());
    }
  }
}

/** @param {string} name */
async function askToRetry(name) {
  if (document.querySelector("#missing")) return false;
  const retry = el("button", { "data-say": "retry" });
  const dialog = el(
    "dialog",
    { id: "missing", class: "sheet", role: "alertdialog", "data-label": name, "aria-describedby": "why" },
    el("h2", { "data-say": name }),
    el("p", { id: "why" }, say("missing.text")),
    el("form", { method: "dialog" }, el("button", { class: "primary", "data-say": "missing.back" }), retry),
  );
  let agreed = false;
  retry.addEventListener("click", () => {
    agreed = true;
  });
  const closed = addUntilClosed(dialog);
  dialog.showModal();
  await closed;
  return agreed;
}
