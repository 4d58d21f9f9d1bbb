import { minifySync } from "vite";
import { STALL_MS } from "../../../web/kit/base/download.js";
import { RUNTIME_PLUGIN } from "../python/runtime.js";
import { earlyAttributes, startEarly } from "./early-python.js";
import { kitWords } from "./words.js";

/** Its name never changes, so it is still there when a deploy has taken the page's other files away. */
export const GUARD = "guard.js";

const KEYS = ["loadFailed", "loadMissing", "blocked", "sandboxed", "fromDisk", "retry"];
/** Those that a page has before its script runs. */
const FIRST_LANGUAGES = ["en", "uk"];

/**
 * Runs in the page before its other files, so it may use nothing outside itself.
 * @param {Record<string, Record<string, string>>} languages
 * @param {number} patience milliseconds
 */
function guard(languages, patience) {
  const words = languages[document.documentElement.lang] ?? languages.en;
  const note = document.createElement("dialog");
  note.setAttribute("role", "alertdialog");
  note.style.cssText =
    "margin:auto;padding:1em;border:0;border-radius:1em;font:1.1rem system-ui;overflow-wrap:anywhere";
  const text = document.createElement("div");
  const button = Object.assign(document.createElement("button"), { textContent: words.retry });
  button.style.cssText = "display:block;min-height:44px;margin-top:1em;padding:0 1em;font:inherit";
  button.onclick = async () => {
    // The browser's cache may hold a page that the host sent in a file's place.
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    const scripts = urls.filter((url) => /\/assets\/.*\.(js|css)$/.test(url));
    await Promise.allSettled(scripts.map((url) => fetch(url, { cache: "reload" })));
    location.reload();
  };
  note.append(text, button);

  /** @type {Set<string>} */
  const blocked = new Set();
  addEventListener("securitypolicyviolation", ({ blockedURI }) => blocked.add(blockedURI));

  const show = (/** @type {string} */ cause, /** @type {string} */ url) => {
    text.textContent = words[cause].replace("{file}", url.slice(url.lastIndexOf("/") + 1));
    document.documentElement.append(note);
    if (!note.open) note.showModal();
  };
  const explain = async (/** @type {string} */ url) => {
    if (origin === "null") return show(location.protocol === "file:" ? "fromDisk" : "sandboxed", url);
    const answered = await fetch(url, { method: "HEAD" }).then(Boolean, () => false);
    show(blocked.has(url) ? "blocked" : answered ? "loadMissing" : "loadFailed", url);
  };
  // A part that is fetched later speaks for itself.
  const booting = new AbortController();
  addEventListener("DOMContentLoaded", () => booting.abort());
  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof HTMLScriptElement && target.type === "module") explain(target.src);
      if (target instanceof HTMLLinkElement && target.rel === "stylesheet") explain(target.href);
    },
    { capture: true, signal: booting.signal },
  );
  const watchdog = setTimeout(() => {
    show("loadFailed", document.querySelector("script[type=module]")?.getAttribute("src") ?? "");
    // On a very slow line it may yet arrive.
    addEventListener("DOMContentLoaded", () => note.remove());
  }, patience);
  addEventListener("DOMContentLoaded", () => clearTimeout(watchdog));
}

/**
 * A page whose own script or styles do not arrive cannot say so itself. This gives it the few lines that can.
 * As the page's first script, it also starts Python.
 * @returns {import("vite").Plugin}
 */
export function bootGuard() {
  /** @type {any} */
  let runtime;
  return {
    name: "boot-guard",
    apply: "build",
    configResolved({ plugins }) {
      runtime = plugins.find(({ name }) => name === RUNTIME_PLUGIN);
    },
    async generateBundle() {
      const words = JSON.stringify(await kitWords(KEYS, FIRST_LANGUAGES));
      const source = `(${guard})(${words}, ${STALL_MS}); (${startEarly})()`;
      this.emitFile({ type: "asset", fileName: GUARD, source: minifySync(GUARD, source).code });
    },
    transformIndexHtml: {
      order: "post",
      handler(html, { path, bundle = {} }) {
        const root = path === "/index.html" ? "./" : "../";
        const early = earlyAttributes(path, bundle, runtime.api.facts());
        return html.replace("</title>", `</title><script src="${root}${GUARD}"${early}></script>`);
      },
    },
  };
}
