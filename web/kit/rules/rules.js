import { clamp } from "../base/clamp.js";
import { settings } from "../settings/settings.js";
import { giveUp } from "../ui/fault.js";
import { Clock } from "./clock.js";
import { GameSession } from "./game-session.js";
import { RepeatGuard } from "./repeat-guard.js";

/** @import { Frame as AnyFrame, Stamped } from "./protocol.js" */

/**
 * @template State, Event
 * @typedef {Omit<AnyFrame, "state" | "arrays" | "events"> &
 *   {state: State, arrays: Record<string, Float32Array>, events: Event[]}} Frame
 */

/**
 * Where one game's frames come from: the page's own worker, a replay or a room.
 * @typedef {object} Transport
 * @property {() => Promise<AnyFrame>} open gives the first frame
 * @property {(now: number, commands: Stamped[]) => Promise<AnyFrame>} advance
 * @property {(slowed?: boolean) => Promise<Uint8Array<ArrayBuffer>>} [save] gives the game so far, as a replay file
 * @property {number[]} [seats] in a room, the page's own. A watcher has none
 * @property {boolean} [watched] the page gives no seat's commands just now
 */

/**
 * A game's Python rules, as the page sees them: commands go in, frames come out.
 * @template State, Event
 */
export class Rules {
  clock = new Clock();
  /** @type {Frame<State, Event> | undefined} */
  previous;
  /** @type {Frame<State, Event> | undefined} */
  current;
  /** How far from `previous` to `current` the view should draw. */
  blend = 1;
  /** The game on screen. */
  session = new GameSession("none");

  /** @type {Stamped[]} */
  #commands = [];
  #busy = false;
  #asked = 0;
  #lastCommand = 0;
  #listeners;
  #repeats;

  /**
   * @param {import("./rules-worker.js").RulesWorker} worker
   * @param {(frame: Frame<State, Event>) => void} onFrame gets every frame of a game, once
   * @param {string[]} [spending] the commands that a double press must give only once
   */
  constructor(worker, onFrame, spending = []) {
    this.worker = worker;
    this.ready = worker.ready;
    this.#listeners = [onFrame];
    this.#repeats = new RepeatGuard(spending);
  }

  /**
   * Puts one of the definition's questions, which need no game.
   * @param {string} question
   * @param {object} given
   * @returns {Promise<any>}
   */
  async ask(question, given) {
    return (await this.worker.python).ask(question, JSON.stringify(given));
  }

  /** @param {(frame: Frame<State, Event>) => void} listener gets each frame before `onFrame` does */
  listen(listener) {
    this.#listeners.unshift(listener);
  }

  /**
   * Begins a game in place of the last one. Its first frame has gone to `onFrame` when this resolves.
   * @param {GameSession} session
   */
  async play(session) {
    this.session = session;
    this.current = undefined;
    this.clock = new Clock();
    this.#commands = [];
    this.#asked = this.#lastCommand = 0;
    if (session.transport) await this.#await(session.transport.open());
  }

  /**
   * @param {string} name
   * @param {{x?: number, y?: number, seat?: number, stamp?: number}} [details] `stamp` is the input event's `timeStamp`
   * @returns {number} the command's time on the game's clock
   */
  send(name, { x = 0, y = 0, seat = 0, stamp = performance.now() } = {}) {
    // A gamepad's driver or an empty field may give no number, which the rules would refuse.
    if ([x, y, stamp].every(Number.isFinite) && this.#repeats.allows(name, { x, seat, stamp })) {
      this.#lastCommand = Math.max(this.#lastCommand, this.clock.at(stamp));
      this.#commands.push([this.#lastCommand, name, x, y, seat]);
    }
    return this.#lastCommand;
  }

  /**
   * Call on each animation frame of play. To pause, stop the clock and stop calling.
   * @param {number} stamp
   */
  advance(stamp) {
    const { transport } = this.session;
    if (!transport || !this.current || this.current.outcome) return;
    this.clock.pace = this.session.slowable ? settings.data.speed : 1;
    this.session.slowed ||= this.clock.pace < 1;
    this.clock.runTo(stamp, this.#asked);
    if (this.#busy) return;
    this.#asked = this.clock.now;
    this.#await(transport.advance(this.#asked, this.#commands.splice(0)));
  }

  /** @param {Promise<AnyFrame>} answer */
  async #await(answer) {
    const { clock } = this;
    this.#busy = true;
    const frame = await answer.catch((error) => {
      this.current = undefined;
      return giveUp(error);
    });
    if (clock !== this.clock) return;
    this.#busy = false;
    this.#take(/** @type {Frame<State, Event>} */ (frame));
  }

  /** @param {Frame<State, Event>} frame */
  #take(frame) {
    this.session.take(frame);
    if (!this.current || frame.cut) this.previous = frame;
    else if (frame.time > this.current.time) this.previous = this.current;
    this.current = frame;
    // The view runs one tick behind the clock, which keeps it between two frames at any refresh rate.
    const span = frame.time - (this.previous ?? frame).time;
    const behind = frame.time + frame.tick - this.#asked;
    this.blend = span > 0 ? clamp(1 - behind / span, 0, 1) : 1;
    for (const listener of this.#listeners) listener(frame);
  }
}
