import { DownloadError, STALL_MS } from "../download.js";

/** The line to the rules' worker. Requests are answered in order. */
export class Line {
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  /** @param {(fraction: number) => void} onProgress */
  constructor(onProgress) {
    const fail = (/** @type {Error} */ error) => {
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    };
    // A running worker watches its own downloads, and so speaks sooner than this.
    const watchdog = setTimeout(() => fail(new DownloadError("worker.js")), 2 * STALL_MS);
    this.#worker.onmessage = ({ data }) => {
      clearTimeout(watchdog);
      if ("progress" in data) onProgress(data.progress);
      else if ("value" in data) this.#waiting.shift()?.resolve(data.value);
      else this.#waiting.shift()?.reject(data.file ? new DownloadError(data.file) : new Error(data.error));
    };
    // A worker whose script did not arrive gives no message.
    this.#worker.onerror = ({ message }) =>
      fail(message ? new Error(message) : new DownloadError("worker.js"));
  }

  get busy() {
    return this.#waiting.length > 0;
  }

  /**
   * @param {"load" | "start" | "advance"} name
   * @param {...unknown} args
   * @returns {Promise<any>}
   */
  ask(name, ...args) {
    this.#worker.postMessage([name, ...args]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  dispose() {
    this.#worker.terminate();
  }
}
