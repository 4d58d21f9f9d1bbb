// What the player sees when the game cannot go on by itself.
import { DownloadError } from "../download.js";
import { say } from "../language.js";
import { el } from "./dom.js";

/**
 * Repeats a load until it works, asking the player before each new try.
 * @template Result
 * @param {() => Promise<Result>} load
 */
export async function untilLoaded(load) {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      await showFault(error);
    }
  }
}

/**
 * Resolves when the player wants a failed download tried again. Any other fault restarts the page.
 * @param {unknown} error
 */
export async function showFault(error) {
  if (error instanceof DownloadError) return interrupt(say("loadFailed", { file: error.file }), "retry");
  console.error(error);
  await interrupt(say("crashed"), "restart");
  location.reload();
}

/**
 * Explains what the browser lacks, and stops the page's script.
 * @param {"WebGL 2" | "WebAssembly"} feature
 * @returns {never}
 */
export function refuseWithout(feature) {
  interrupt(say("unsupported", { feature }), "retry").then(() => location.reload());
  throw new Error(`This browser has no ${feature}`);
}

/**
 * @param {string} message
 * @param {string} answer the key of the one button's words
 * @returns {Promise<void>}
 */
function interrupt(message, answer) {
  const dialog = el(
    "dialog",
    { class: "sheet", role: "alertdialog", "data-label": "faultTitle" },
    el("h2", { "data-say": "faultTitle" }),
    el("p", {}, message),
    el("form", { method: "dialog" }, el("button", { class: "primary", "data-say": answer })),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.remove())));
}
