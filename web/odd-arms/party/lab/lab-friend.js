/** @import { GameConfig, Row } from "../../../kit/rules/protocol.js" */
/** @import { BotCommand } from "../../../lab/types.js" */

/** @typedef {"gone" | "blocked" | "slow" | "failed"} Fault */

/** The people decide whether a run goes on. */
const ALLOWED = ["move", "dash", "nova", "pick", "reroll"];
/** @type {BotCommand[]} */
const STAND_STILL = [["move", 0, 0]];
/** @type {Record<string, Fault>} by a mistake's cause */
const FAULTS = { policy: "blocked", "too-long": "slow" };

/** A hero that a bot from the Lab plays. It follows the run in its sandbox, and only its commands come out. */
export class LabFriend {
  /** @type {Row[]} recorded since it was last asked */
  #rows = [];
  /** @type {BotCommand[]} decided, and not yet given */
  #decided = [];
  /** @type {Promise<void> | undefined} */
  #thinking;
  #askedAt = -Infinity;
  #over = false;
  #run;
  #onFault;

  /**
   * @param {Pick<import("../../../lab/sandbox/sandbox.js").Sandbox, "follow">} sandbox its own
   * @param {string | undefined} source nothing if the bot has been deleted
   * @param {GameConfig} config its `seats` are the bot's
   * @param {(fault: Fault, line?: number) => void} onFault the hero stands still from then on
   */
  constructor(sandbox, source, config, onFault) {
    this.seat = config.seats[0];
    this.#onFault = onFault;
    const request = { game: /** @type {const} */ ("odd-arms"), config: /** @type {any} */ (config) };
    this.#run = source === undefined ? undefined : sandbox.follow(source, request);
    if (!this.#run) this.#stop("gone");
  }

  /** @param {Row[]} rows newly recorded */
  take(rows) {
    if (!this.#over) this.#rows = this.#rows.concat(rows);
  }

  /**
   * Asks it, unless it is still thinking or was asked lately.
   * @param {number} ticks how far the run has been played
   * @param {number} interval in ticks
   */
  ask(ticks, interval) {
    if (!this.#thinking && !this.#over && ticks - this.#askedAt >= interval) {
      this.#askedAt = ticks;
      this.#thinking = this.#decide(ticks);
    }
    return this.#thinking;
  }

  /** What it has decided since this was last called. */
  commands() {
    return this.#decided.splice(0);
  }

  leave() {
    this.#over = true;
    this.#run?.fail("stopped");
  }

  /** @param {number} ticks */
  async #decide(ticks) {
    const batch = await this.#run?.ask(this.#rows.splice(0), ticks);
    this.#thinking = undefined;
    if (!batch || this.#over) return;
    if (batch.done) return this.#stop(FAULTS[batch.mistake?.cause ?? ""] ?? "failed", batch.mistake?.line);
    // Only the last of each kind, so that no bot can outgrow the run's save.
    const [{ commands }] = batch.decisions;
    this.#decided.push(
      ...commands.filter(
        ([name], at) => ALLOWED.includes(name) && at === commands.findLastIndex(([other]) => other === name),
      ),
    );
  }

  /**
   * @param {Fault} fault
   * @param {number} [line]
   */
  #stop(fault, line) {
    this.#over = true;
    this.#decided.push(...STAND_STILL);
    this.#onFault(fault, line);
  }
}
