import { untilLoaded } from "../../kit/ui/fault.js";
import { downloadFiles } from "./files.js";
import { isFrameAllowed } from "./frame.js";
import { Interpreter } from "./interpreter.js";
import { Run } from "./run.js";

/** @import { Batch, Request } from "../types.js" */

/** Runs strangers' bots, one at a time. Each gets a fresh Python, and the next is always being made ready. */
export class Sandbox {
  /** @type {(fraction: number) => void} */
  onProgress = () => {};
  /** @type {import("./messages.js").Files | undefined} */
  #files;
  /** @type {Promise<Interpreter | undefined> | undefined} nothing where the host's policy rules it out */
  #spare;
  /** @type {Run | undefined} */
  #run;
  #persist;

  /** @param {typeof untilLoaded} [persist] by default, the player is told of a failed load and may try again */
  constructor(persist = untilLoaded) {
    this.#persist = persist;
    /** Whether bots can run here. If not, every run ends at once with the mistake "policy". */
    this.ready = this.#warm().then(
      (spare) => {
        this.onProgress(1);
        return Boolean(spare);
      },
      () => false,
    );
  }

  /**
   * Plays a game with a bot, in place of any that is running. Leaving the loop ends it.
   * @param {string} source
   * @param {Request} request
   * @param {{quiet?: boolean}} [options] `quiet` leaves out what it prints and draws
   */
  run(source, request, { quiet = false } = {}) {
    return this.#batches(this.#begin(source, request, { quiet, follows: false }));
  }

  /**
   * Seats a bot in a game that is played elsewhere. It decides only at the run's `ask`.
   * @param {string} source
   * @param {Request} request
   */
  follow(source, request) {
    return this.#begin(source, request, { quiet: true, follows: true });
  }

  /** The run's last batch then has the mistake "stopped". */
  stop() {
    this.#run?.fail("stopped");
  }

  /**
   * @param {string} source
   * @param {Request} request
   * @param {{quiet: boolean, follows: boolean}} options
   */
  #begin(source, request, { quiet, follows }) {
    this.stop();
    const run = new Run(request.game, quiet);
    this.#run = run;
    this.#warm().then(
      (interpreter) => {
        if (run.done) return;
        if (!interpreter) return run.fail("policy");
        this.#spare = undefined;
        run.begin(interpreter, { source, request: JSON.stringify(request), follows });
      },
      (error) => run.fail("error", String(error)),
    );
    return run;
  }

  /**
   * @param {Run} run
   * @returns {AsyncGenerator<Batch, void>}
   */
  async *#batches(run) {
    try {
      for (let done = false; !done; ) {
        const batch = await run.next();
        done = batch.done;
        // Not before the first batch, which would have to share the processor with it.
        this.#warm();
        yield batch;
      }
    } finally {
      run.fail("stopped");
    }
  }

  #warm() {
    this.#spare ??= this.#start().catch((error) => {
      this.#spare = undefined;
      throw error;
    });
    return this.#spare;
  }

  async #start() {
    if (!this.#files && !(await isFrameAllowed())) return undefined;
    return this.#persist(async () => {
      // The last byte is not the end: Python has yet to start.
      this.#files ??= await downloadFiles((fraction) => this.onProgress(0.97 * fraction));
      return Interpreter.start(this.#files).catch((error) => {
        if (error.name !== "PolicyError") throw error;
        return undefined;
      });
    });
  }
}
