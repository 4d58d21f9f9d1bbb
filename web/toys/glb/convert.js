import { FileRefusal, LIMITS } from "../refusal.js";

/** @import { Budget, Figure } from "../figure.js" */

/**
 * Converts a GLB in a worker of its own, whose end frees all that the decoders took.
 * @param {ArrayBuffer} bytes
 * @param {Budget} budget
 * @param {AbortSignal} signal
 * @returns {Promise<Figure>}
 */
export function convert(bytes, budget, signal) {
  signal.throwIfAborted();
  const worker = new Worker(new URL("./figure-worker.js", import.meta.url), { type: "module" });
  let watchdog = 0;
  const outcome = new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) =>
      data.figure ? resolve(data.figure) : reject(new FileRefusal(data.reason, data.values));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new FileRefusal(event instanceof ErrorEvent ? "damaged" : "offline"));
    };
    signal.onabort = () => reject(signal.reason);
    watchdog = window.setTimeout(() => reject(new FileRefusal("tooSlow")), LIMITS.seconds * 1000);
    worker.postMessage({ bytes, budget });
  });
  return outcome.finally(() => {
    clearTimeout(watchdog);
    worker.terminate();
  });
}
