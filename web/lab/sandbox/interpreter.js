import { RUNTIME } from "../../kit/base/site.js";
import { startWorker } from "./frame.js";

/** @import { Files, FromWorker, ToWorker } from "./messages.js" */

/** A Python that no bot has touched, in a worker and a frame of its own. It serves one run. */
export class Interpreter {
  /** @type {(message: FromWorker) => void} gets all that it says once it is ready, which is not to be trusted */
  onMessage = () => {};
  #life = new AbortController();
  /** @type {MessagePort | undefined} */
  #port;

  /**
   * The first adds its snapshot to the files. Rejects with a "PolicyError" if the host's policy rules it out.
   * @param {Files} files
   */
  static async start(files) {
    const interpreter = new Interpreter();
    try {
      await new Promise((resolve, reject) => interpreter.#load(files, resolve, reject));
      return interpreter;
    } catch (error) {
      interpreter.end();
      throw error;
    }
  }

  /** @param {ToWorker} message */
  post(message) {
    this.#port?.postMessage(message);
  }

  end() {
    this.onMessage = () => {};
    this.#life.abort();
  }

  /**
   * @param {Files} files
   * @param {(value?: unknown) => void} resolve
   * @param {(error: Error) => void} reject
   */
  async #load(files, resolve, reject) {
    const fail = (/** @type {{name: string, message: string}} */ cause) =>
      reject(Object.assign(new Error(), cause));
    // Its script is in hand, so only a policy can keep it from starting.
    const blocked = () => fail({ name: "PolicyError", message: "blob:" });
    const port = await startWorker(files.worker, this.#life.signal, blocked);
    this.#port = port;
    port.onmessage = ({ data }) => {
      port.onmessage = ({ data }) => this.onMessage(data);
      if (data.failure) return fail(data.failure);
      // A large blob is filled slowly by its maker. One that the worker made would break when a short run ended.
      files.snapshot ??= new Blob([data.snapshot]);
      resolve();
    };
    this.post({ files, lock: RUNTIME.lock });
  }
}
