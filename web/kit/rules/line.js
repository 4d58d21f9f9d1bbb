import { DownloadError } from "../download.js";

/** The line to the rules' worker. Requests are answered in order. */
export class Line {
  #worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  /** @param {(fraction: number) => void} onProgress */
  constructor(onProgress) {
    this.#worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress(data.progress);
      else if ("value" in data) this.#waiting.shift()?.resolve(data.value);
      else this.#waiting.shift()?.reject(data.file ? new DownloadError(data.file) : new Error(data.error));
    };
    // A worker whose script did not arrive gives no message.
    this.#worker.onerror = ({ message }) => {
      const error = message ? new Error(message) : new DownloadError("worker.js");
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    };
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
