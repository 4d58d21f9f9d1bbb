import own from "virtual:sandbox";
import { DownloadError, download } from "../../kit/base/download.js";
import { RUNTIME } from "../../kit/base/site.js";

const shared = (/** @type {string} */ name) => ({ url: RUNTIME.home + name, size: RUNTIME.sizes[name] });

const FILES = {
  ...own,
  loader: shared("pyodide.js"),
  glue: shared("pyodide.asm.js"),
  wasm: shared("pyodide.asm.wasm"),
};

/**
 * No service worker serves a frame without an origin, and plain hosts do not either. So the page fetches.
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<import("./messages.js").Files>}
 */
export async function downloadFiles(onProgress) {
  const total = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const files = Object.entries(FILES).map(async ([name, { url, size }]) => {
    const bytes = await download(url, (count) => {
      arrived += count;
      onProgress(Math.min(arrived / total, 1));
    });
    if (bytes.byteLength !== size) throw new DownloadError(url, "HostError");
    return [
      name,
      new Blob([bytes], { type: url.endsWith(".wasm") ? "application/wasm" : "text/javascript" }),
    ];
  });
  return Object.fromEntries(await Promise.all(files));
}
