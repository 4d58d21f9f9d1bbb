// What the player sees when the game cannot go on by itself.

import { onBlocked, wasBlocked } from "../base/policy.js";
import { say } from "../words/language.js";
import { showMessage } from "./dialogs.js";
import { notice } from "./notice.js";

/** The words for each failure of loading, by the error's name. Its message fills their gap. */
const CAUSES = new Map([
  ["ConnectionError", "loadFailed"],
  ["HostError", "loadMissing"],
  ["PolicyError", "blocked"],
  ["OutOfMemoryError", "noMemory"],
  ["WasmError", "wasmFailed"],
]);

let toldOfPolicy = false;
// Play goes on without a sound or a font. A policy blocks all of a kind, so the first speaks for them.
onBlocked((url) => {
  if (!toldOfPolicy) notice("blocked", { file: url.slice(url.lastIndexOf("/") + 1) });
  toldOfPolicy = true;
});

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
 * Resolves when the player wants a failed load tried again. Any other fault restarts the page.
 * @param {unknown} error
 */
export async function showFault(error) {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  // A frame that is sandboxed has no origin, and so may start no worker.
  if (origin === "null") return interrupt(say("sandboxed"), "retry");
  const cause = name === "ConnectionError" && (await wasBlocked(message)) ? "blocked" : CAUSES.get(name);
  if (cause) return interrupt(say(cause, { file: message, reason: message }), "retry");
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
 */
function interrupt(message, answer) {
  return showMessage(message, { id: "fault", title: "faultTitle", answer });
}

/**
 * Shows a fault that only a reload mends, such as a script that did not come, and never resolves.
 * @param {unknown} error
 * @returns {Promise<never>}
 */
export const giveUp = (error) => showFault(error).then(() => new Promise(() => {}));
