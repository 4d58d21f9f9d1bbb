import { keepOffline } from "../offline/keep.js";
import { RUNTIME } from "../site.js";
import { refuseWithout, showFault, untilLoaded } from "../ui/fault.js";
import { Clock } from "./clock.js";
import { Line } from "./line.js";

/**
 * What the rules hand the view. Python's `None` arrives as `undefined`.
 * @template State, Event
 * @typedef {object} Frame
 * @property {State} state
 * @property {Record<string, Float32Array>} arrays
 * @property {Event[]} events
 * @property {number} time seconds of whole ticks played
 * @property {number} tick seconds in one
 * @property {string} [outcome]
 * @property {string} [digest] once there is an outcome
 */

/**
 * A game's Python rules, as the page sees them: commands go in, frames come out.
 * They begin to load at once, and tell the player themselves when that fails.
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

  /** @type {Line | undefined} */
  #line;
  /** @type {[number, string, number, number][]} */
  #commands = [];
  #asked = 0;
  #lastCommand = 0;
  #onFrame;

  /**
   * @param {GameBundle} bundle
   * @param {object} handlers
   * @param {(frame: Frame<State, Event>) => void} handlers.onFrame gets every frame of a game, once
   * @param {(fraction: number) => void} handlers.onProgress
   */
  constructor({ rules }, { onFrame, onProgress }) {
    if (!globalThis.WebAssembly) refuseWithout("WebAssembly");
    this.#onFrame = onFrame;
    this.ready = untilLoaded(async () => {
      this.#line?.dispose();
      this.#line = new Line(onProgress);
      await this.#line.ask("load", RUNTIME, { ...rules, url: new URL(rules.url, location.href).href });
      onProgress(1);
    });
    this.ready.then(keepOffline);
  }

  /**
   * Begins a game in place of the last one. Its first frame has gone to `onFrame` when this resolves.
   * @param {object} setup
   * @param {number} seed
   */
  async start(setup, seed) {
    await this.ready;
    this.current = undefined;

    this.clock = new Clock();
    this.#commands = [];
    this.#asked = this.#lastCommand = 0;
    await this.#request("start", setup, seed);
  }

  /**
   * @param {string} name
   * @param {{x?: number, y?: number, stamp?: number}} [details] `stamp` is the input event's `timeStamp`
   * @returns {number} the command's time on the game's clock
   */
  send(name, { x = 0, y = 0, stamp = performance.now() } = {}) {
    this.#lastCommand = Math.max(this.#lastCommand, this.clock.at(stamp));
    this.#commands.push([this.#lastCommand, name, x, y]);
    return this.#lastCommand;
  }

  /**
   * Call on each animation frame of play. To pause, stop the clock and stop calling.
   * @param {number} stamp
   */
  advance(stamp) {
    if (!this.current || this.current.outcome) return;
    this.clock.runTo(stamp, this.#asked);
    if (this.#line?.busy) return;
    this.#asked = this.clock.now;
    this.#request("advance", this.#asked, this.#commands.splice(0));
  }

  /**
   * @param {"start" | "advance"} name
   * @param {...unknown} args
   */
  async #request(name, ...args) {
    const { clock } = this;
    const frame = await this.#line?.ask(name, ...args).catch((error) => {
      this.current = undefined;
      showFault(error);
      return new Promise(() => {});
    });
    if (clock === this.clock) this.#take(frame);
  }

  /** @param {Frame<State, Event>} frame */
  #take(frame) {
    if (!this.current) this.previous = frame;
    else if (frame.time > this.current.time) this.previous = this.current;
    this.current = frame;
    // The view runs one tick behind the clock, which keeps it between two frames at any refresh rate.
    const span = frame.time - (this.previous ?? frame).time;
    const behind = frame.time + frame.tick - this.#asked;
    this.blend = span > 0 ? Math.max(0, Math.min(1, 1 - behind / span)) : 1;
    this.#onFrame(frame);
  }
}
