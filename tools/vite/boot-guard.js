import { STALL_MS } from "../../web/kit/download.js";
import en from "../../web/kit/words/en.js";
import uk from "../../web/kit/words/uk.js";

/**
 * Runs in the page, before anything is fetched, so it may use nothing outside itself.
 * @param {{loadFailed: string, retry: string}} words
 * @param {number} patience milliseconds
 */
function guard({ loadFailed, retry }, patience) {
  const note = document.createElement("dialog");
  note.setAttribute("role", "alertdialog");
  note.style.cssText =
    "margin:auto;padding:1em;border:0;border-radius:1em;font:1.1rem system-ui;overflow-wrap:anywhere";
  const show = (/** @type {string} */ url) => {
    const button = Object.assign(document.createElement("button"), {
      textContent: retry,
      onclick: () => location.reload(),
    });
    button.style.cssText = "display:block;min-height:44px;margin-top:1em;padding:0 1em;font:inherit";
    note.replaceChildren(loadFailed.replace("{file}", url.slice(url.lastIndexOf("/") + 1)), button);
    document.documentElement.append(note);
    if (!note.open) note.showModal();
  };
  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof HTMLScriptElement) show(target.src);
      if (target instanceof HTMLLinkElement && target.rel === "stylesheet") show(target.href);
    },
    true,
  );
  const watchdog = setTimeout(() => {
    show(document.querySelector("script[src]")?.getAttribute("src") ?? "");
    // On a very slow line it may yet arrive.
    addEventListener("DOMContentLoaded", () => note.remove());
  }, patience);
  addEventListener("DOMContentLoaded", () => clearTimeout(watchdog));
}

/**
 * A page whose own script or styles do not arrive cannot say so itself. This gives it the few lines that can.
 * @returns {import("vite").Plugin}
 */
export function bootGuard() {
  return {
    name: "boot-guard",
    transformIndexHtml(html) {
      const { loadFailed, retry } = html.includes('<html lang="uk"') ? uk : en;
      const script = `<script>(${guard})(${JSON.stringify({ loadFailed, retry })}, ${STALL_MS})</script>`;
      return html.replace("</title>", () => `</title>${script}`);
    },
  };
}
