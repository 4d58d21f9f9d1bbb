import { proxy, wrap } from "comlink";
import { DownloadError, STALL_MS } from "../base/download.js";
import { RUNTIME } from "../base/site.js";
import { keepOffline } from "../offline/keep.js";
import { refuseWithout, untilLoaded } from "../ui/fault.js";

/** @import { Remote } from "comlink" */
/** @import { Calls } from "./worker.js" */

/** The longest that a first screen is held back for it. */
const HEAD_START_MS = 200;

/** The worker in which a game's Python runs. It begins to load at once, and tells the player when that fails. */
export class RulesWorker {
  /** @type {(fraction: number) => void} */
  onProgress = () => {};

  /** @param {GameBundle} bundle */
  constructor({ rules }) {
    if (!globalThis.WebAssembly) refuseWithout("WebAssembly");
    let [begin, arrive] = [() => {}, () => {}];
    /** @type {Promise<void>} It has asked for its files, which a worker cannot do while its page is busy. */
    this.begun = new Promise((resolve) => {
      begin = resolve;
      setTimeout(resolve, HEAD_START_MS);
    });
    /** @type {Promise<void>} Its files have come. While Python starts, the line is free for others. */
    this.arrived = new Promise((resolve) => {
      arrive = resolve;
    });
    // Reports come by a port of their own, so a busy page may read them after the news that Python has started.
    let started = false;
    const report = (/** @type {number} */ fraction) => {
      // The last byte is not the end: Python has yet to start.
      this.onProgress(started ? 1 : 0.97 * fraction);
      begin();
      if (fraction >= 1) arrive();
    };
    /** What may be asked of it. Calls are answered in order. */
    this.python = untilLoaded(() => load({ ...rules, url: new URL(rules.url, location.href).href }, report));
    this.ready = this.python.then(() => {
      started = true;
      report(1);
      keepOffline();
    });
  }
}

/**
 * @param {GameBundle["rules"]} rules
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Remote<Calls>>}
 */
async function load(rules, onProgress) {
  // The built page's first script has started one already, which is good for one try.
  const early = window.earlyPython;
  delete window.earlyPython;
  const worker = early?.worker ?? new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Remote<Calls>} */
  const python = wrap(worker);
  try {
    await new Promise((resolve, reject) => {
      // A running worker watches its own downloads, and so speaks sooner than this.
      const watchdog = setTimeout(() => reject(new DownloadError("worker.js")), 2 * STALL_MS);
      // A worker whose script did not arrive gives no message.
      worker.onerror = ({ message }) => reject(message ? new Error(message) : new DownloadError("worker.js"));
      const report = (/** @type {number} */ fraction) => {
        clearTimeout(watchdog);
        onProgress(fraction);
      };
      early?.progress.addEventListener("message", ({ data }) => report(data));
      early?.progress.start();
      python.load(RUNTIME, rules, proxy(report)).then(resolve, reject);
    });
    return python;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}
