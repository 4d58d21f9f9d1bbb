import { facts } from "virtual:sandbox";
import { CALL_MS } from "./limits.js";
import { ReportReader } from "./reports.js";

/** @import { Batch, Decision, Mistake, Request } from "../types.js" */
/** @import { Interpreter } from "./interpreter.js" */

/** The watchdog counts its own naps, so the time for which the page was stalled is not held against a bot. */
const NAP_MS = 100;
/** The worker stops most bots itself, and then knows the line. This is for one that is deep in a built-in. */
const CALL_NAPS = (CALL_MS + 400) / NAP_MS;
/** Between calls only the rules run, unless a bot has changed them. */
const RULES_NAPS = 15_000 / NAP_MS;
const BATCH_MS = 40;

/** One game of one bot, as the page sees it: checks what the worker says, and ends it when it must. */
export class Run {
  /** @type {Decision[]} not yet given out */
  #decisions = [];
  #reader;
  #rate;
  #quiet;
  #given = 0;
  #done = false;
  /** @type {Mistake | undefined} */
  #mistake;
  /** @type {Interpreter | undefined} */
  #interpreter;
  #napsLeft = RULES_NAPS;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;
  #wake = () => {};

  /**
   * @param {Request["game"]} game
   * @param {boolean} quiet leaves out what the bot prints and draws
   */
  constructor(game, quiet) {
    this.#reader = new ReportReader(facts[game]);
    this.#rate = facts[game].rate;
    this.#quiet = quiet;
  }

  get done() {
    return this.#done;
  }

  /**
   * @param {Interpreter} interpreter it is ended with the run
   * @param {import("./messages.js").Start} start
   */
  begin(interpreter, start) {
    this.#interpreter = interpreter;
    interpreter.onMessage = (message) => {
      try {
        this.#hear(message);
      } catch (error) {
        this.fail("error", `The bot has broken the Lab's Python. (${String(error).slice(0, 200)})`);
      }
    };
    this.#watchdog = setInterval(() => --this.#napsLeft < 0 && this.fail("too-long"), NAP_MS);
    interpreter.post(start);
    this.#wake();
  }

  /**
   * In a run that follows a game: brings the bot up to date, and waits for its one decision, or for the end.
   * @param {import("../../kit/rules/protocol.js").Row[]} rows recorded since it was last asked
   * @param {number} ticks how far the game has been played
   */
  async ask(rows, ticks) {
    await this.#until(() => this.#done || Boolean(this.#interpreter));
    this.#reader.askAgain();
    this.#napsLeft = RULES_NAPS;
    this.#interpreter?.post({ question: JSON.stringify([rows, ticks]) });
    await this.#until(() => this.#done || this.#decisions.length > 0);
    this.#napsLeft = Infinity;
    return this.#batch();
  }

  /**
   * Ends it, unless it is over.
   * @param {Mistake["cause"]} cause
   */
  fail(cause, traceback = "") {
    this.#end({ cause, traceback });
  }

  /**
   * Waits for news. The last batch has `done`.
   * @returns {Promise<Batch>}
   */
  async next() {
    if (this.#given > 0) await this.#until(() => this.#done, BATCH_MS);
    await this.#until(() => this.#done || this.#reader.until > this.#given);
    return this.#batch();
  }

  /** @returns {Batch} */
  #batch() {
    const until = this.#reader.until;
    this.#given = until;
    const batch = { decisions: this.#decisions.splice(0), until, done: this.#done };
    return this.#mistake ? { ...batch, mistake: this.#mistake } : batch;
  }

  /**
   * @param {() => boolean} condition
   * @param {number} [longest] milliseconds
   * @returns {Promise<void>}
   */
  #until(condition, longest) {
    return new Promise((resolve) => {
      this.#wake = () => condition() && resolve();
      this.#wake();
      if (longest) setTimeout(resolve, longest);
    });
  }

  /** @param {import("./messages.js").FromWorker} message */
  #hear(message) {
    this.#reader.count();
    if (typeof message === "string") this.#take(this.#reader.read(message));
    else if ("crash" in message)
      this.fail(message.outOfMemory ? "memory" : "error", String(message.crash).slice(0, 1000));
    else this.#napsLeft = CALL_NAPS;
  }

  /** @param {import("./reports.js").Report} report */
  #take({ decision, done, mistake }) {
    this.#napsLeft = RULES_NAPS;
    if (decision) this.#decisions.push(this.#quiet ? { ...decision, drawings: [], printed: "" } : decision);
    if (done || mistake) this.#end(mistake);
    this.#wake();
  }

  /** @param {Omit<Mistake, "seconds">} [mistake] */
  #end(mistake) {
    if (this.#done) return;
    this.#done = true;
    this.#mistake = mistake && { ...mistake, seconds: this.#reader.until / this.#rate };
    clearInterval(this.#watchdog);
    this.#interpreter?.end();
    this.#wake();
  }
}
