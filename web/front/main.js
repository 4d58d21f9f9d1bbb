// While the visitor chooses, the Python runtime that all three games share goes into the browser's cache.
import { keepOffline } from "../kit/offline/keep.js";
import { RUNTIME } from "../kit/site.js";

/** @param {string} name */
async function prefetch(name) {
  const response = await fetch(RUNTIME.home + name, { priority: "low" });
  await response.blob();
}

addEventListener("load", () =>
  Promise.allSettled(Object.keys(RUNTIME.sizes).map(prefetch)).then(keepOffline),
);
