import { isAiming } from "../catalogue.js";

/** @import { Frame as AnyFrame, Stamped } from "../../kit/rules/protocol.js" */
/** @import { Transport } from "../../kit/rules/rules.js" */
/** @import { Frame } from "../catalogue.js" */

const SECONDS_BETWEEN_DECISIONS = 0.1;

/** Plays a match in which a bot is asked ten times a second of its turn. The game's clock waits for it. */
export class BotTransport {
  /** Seconds by which the rules' clock has fallen behind the page's. */
  #lost = 0;
  /** On the rules' clock, in ticks. */
  #asksAt = 0;
  #transport;
  #bot;
  #last;
  #isLeft;

  /**
   * @param {Transport} transport
   * @param {import("./bot-seat.js").BotSeat} bot
   * @param {Frame} first
   * @param {() => boolean} isLeft whether the player has left this match
   */
  constructor(transport, bot, first, isLeft) {
    this.#transport = transport;
    this.#bot = bot;
    this.#last = first;
    this.#isLeft = isLeft;
  }

  /**
   * @param {number} now
   * @param {Stamped[]} commands
   * @returns {Promise<AnyFrame>}
   */
  async advance(now, commands) {
    const { state, tick } = this.#last;
    /** @type {Stamped[]} */
    const given = commands.map(([stamp, ...command]) => [stamp - this.#lost, ...command]);
    if (isAiming(state) && state.seat === this.#bot.seat) {
      given.push(...(await this.#askIfDue()));
      this.#lost = Math.max(this.#lost, now - (this.#asksAt + 0.5) * tick);
    }
    // By now the worker may hold another game.
    if (this.#isLeft()) return new Promise(() => {});
    const frame = await this.#transport.advance(now - this.#lost, given);
    this.#last = /** @type {any} */ (frame);
    this.#bot.take(frame.recorded);
    if (frame.events.some(({ kind }) => kind === "turn")) this.#bot.beginTurn();
    return { ...frame, time: frame.time + this.#lost };
  }

  /** @returns {Promise<Stamped[]>} stamped in the middle of the next tick */
  async #askIfDue() {
    const { time, tick, ticks } = this.#last;
    const clock = Math.round(time / tick);
    if (clock < this.#asksAt) return [];
    this.#asksAt = clock + Math.round(SECONDS_BETWEEN_DECISIONS / tick);
    const commands = await this.#bot.decide(ticks);
    return commands.map((command) => [(clock + 0.5) * tick, ...command, this.#bot.seat]);
  }
}
