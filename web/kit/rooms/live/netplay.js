import extension from "virtual:netplay";
import { download } from "../../base/download.js";

/** @import { NetplayBridge } from "./protocol.js" */

/**
 * Fetches the Python for real-time matches. Gives what adds it to the worker, when the first one begins.
 * @param {import("../../rules/rules-worker.js").RulesWorker} worker
 * @param {string} game
 * @param {string} prediction the name of its class, in the game's module of `playbench.netplay`
 */
export async function fetchNetplay(worker, game, prediction) {
  const zip = await download(extension);
  const module = game.replaceAll("-", "_");
  const bridge = `
import playbench
playbench.__path__.append("/extension.zip/playbench")
from playbench.bots.${module} import BOTS
from playbench.netplay.bridge import NetplayBridge
from playbench.netplay.${module} import ${prediction}
from playbench.rules.${module} import DEFINITION
NetplayBridge(DEFINITION, BOTS, ${prediction})`;
  /** @type {Promise<unknown> | undefined} */
  let added;
  return async () => {
    const python = await worker.python;
    added ??= python.extend(zip, bridge);
    await added;
    return /** @type {import("comlink").Remote<NetplayBridge>} */ (/** @type {unknown} */ (python));
  };
}
