import { RUNTIME } from "../kit/base/site.js";
import { Gamepads } from "../kit/input/devices/gamepads.js";
import { keepOffline } from "../kit/offline/keep.js";
import { speak } from "../kit/words/language.js";
import "../kit/ui/notice.js";
import words from "../kit/words/en.js";

speak("en", words);
new Gamepads();

/**
 * While the visitor chooses, the Python runtime that all three games share goes into the browser's cache.
 * @param {string} name
 */
async function prefetch(name) {
  const response = await fetch(RUNTIME.home + name, { priority: "low" });
  await response.blob();
}

addEventListener("load", () =>
  Promise.allSettled(Object.keys(RUNTIME.sizes).map(prefetch)).then(keepOffline),
);
