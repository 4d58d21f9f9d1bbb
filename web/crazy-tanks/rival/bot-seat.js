/** @import { GameConfig, Row } from "../../kit/rules/protocol.js" */
/** @import { BotCommand } from "../../lab/types.js" */

/** @typedef {"gone" | "blocked" | "slow" | "failed" | "dawdled"} Fault */

/** Thirty seconds, for which a person can be asked to watch. */
const DECISIONS_A_TURN = 300;
/** So that a match always fits its save. */
const COMMANDS_A_TURN = 2000;
/** @type {BotCommand[]} */
const PASS = [["pass", 0, 0]];
/** @type {Record<string, Fault>} by a mistake's cause */
const FAULTS = { policy: "blocked", "too-long": "slow" };

/** A bot's seat in a match. Whatever goes wrong costs it that turn, and it begins the next one afresh. */
export class BotSeat {
  /** @type {Row[]} the whole record */
  #rows = [];
  #told = 0;
  #spent = { decisions: 0, commands: 0 };
  /** @type {import("../../lab/sandbox/run.js").Run | undefined} */
  #run;
  #sandbox;
  #source;
  #config;
  #onFault;

  /**
   * @param {Pick<import("../../lab/sandbox/sandbox.js").Sandbox, "follow">} sandbox
   * @param {string | undefined} source nothing if the bot has been deleted
   * @param {GameConfig} config its `seats` are the bot's
   * @param {(fault: Fault, line?: number) => void} onFault
   */
  constructor(sandbox, source, config, onFault) {
    this.#sandbox = sandbox;
    this.#source = source;
    this.#config = config;
    this.#onFault = onFault;
    this.seat = config.seats[0];
  }

  /** @param {Row[]} rows newly recorded */
  take(rows) {
    this.#rows = this.#rows.concat(rows);
  }

  beginTurn() {
    this.#spent = { decisions: 0, commands: 0 };
  }

  /**
   * @param {number} ticks how far the match has been played
   * @returns {Promise<BotCommand[]>}
   */
  async decide(ticks) {
    if (this.#source === undefined) return this.#pass("gone");
    if (!this.#run) this.#told = 0;
    const config = /** @type {any} */ (this.#config);
    this.#run ??= this.#sandbox.follow(this.#source, { game: "crazy-tanks", config });
    const rows = this.#rows.slice(this.#told);
    this.#told = this.#rows.length;
    const { decisions, mistake, done } = await this.#run.ask(rows, ticks);
    if (done) {
      this.#run = undefined;
      if (mistake?.cause === "stopped") return PASS;
      return this.#pass(FAULTS[mistake?.cause ?? ""] ?? "failed", mistake?.line);
    }
    const [{ commands }] = decisions;
    const spent = this.#spent;
    spent.commands += commands.length;
    const dawdles = ++spent.decisions > DECISIONS_A_TURN || spent.commands > COMMANDS_A_TURN;
    return dawdles ? this.#pass("dawdled") : commands;
  }

  leave() {
    this.#run?.fail("stopped");
  }

  /**
   * @param {Fault} fault
   * @param {number} [line]
   */
  #pass(fault, line) {
    this.#onFault(fault, line);
    return PASS;
  }
}
