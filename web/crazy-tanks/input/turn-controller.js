import { clamp } from "../../kit/base/clamp.js";
import { anyPersonLeft, awaitsPlayer, inHand } from "../catalogue.js";

/** @import { Frame, Happening, State } from "../catalogue.js" */
/** @typedef {"bearing" | "elevation" | "power"} Setting */

const FAST_FORWARD = 14;
/** While only the AI has yet to aim in a volley, there is nothing to see. */
const WHILE_WAITING = 4;

/** Gives the rules the orders of the player on turn, and remembers those that they have yet to answer. */
export class TurnController {
  /** @type {number | undefined} the game's time at which the trigger was pressed, while it is held */
  #pressedAt;
  /** @type {Map<Setting, {value: number, at: number}>} */
  #asked = new Map();
  /** @type {Map<string, string>} */
  #held = new Map();
  #rules;

  /** @param {import("../../kit/rules/rules.js").Rules<State, Happening>} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  get #state() {
    return /** @type {Frame} */ (this.#rules.current).state;
  }

  /** The one on turn. */
  get seat() {
    return this.#rules.current?.state.seat ?? 0;
  }

  get #tank() {
    return this.#state.tanks[this.seat];
  }

  /**
   * @param {string} name
   * @param {{x?: number, y?: number, stamp: number}} details
   */
  #send(name, details) {
    return this.#rules.send(name, { ...details, seat: this.seat });
  }

  get charging() {
    return this.#pressedAt !== undefined;
  }

  /** Whether the tank on turn may be moved and aimed. */
  get free() {
    return this.#rules.current !== undefined && awaitsPlayer(this.#state) && !this.charging;
  }

  get hurried() {
    return this.#rules.clock.speed >= FAST_FORWARD;
  }

  /** @param {Frame} frame */
  take({ state, events, time, tick }) {
    if (awaitsPlayer(state) || state.phase === "over") this.#rules.clock.speed = 1;
    else if (this.#rules.session.source === "local" && !this.hurried)
      this.#rules.clock.speed = state.phase === "waiting" ? WHILE_WAITING : 1;
    for (const [setting, { at }] of this.#asked) if (at + tick < time) this.#asked.delete(setting);
    if (events.some(({ kind }) => ["turn", "release", "jump", "reveal"].includes(kind))) {
      this.#pressedAt = undefined;
      this.#asked.clear();
      this.#held.clear();
    }
  }

  /** In a room, time is everyone's for as long as a person is left in the match. */
  get mayHurry() {
    // Those who have aimed want to see the launch, which a hurried wait would run into.
    if (this.#state.phase === "waiting" && anyPersonLeft(this.#state)) return false;
    return (this.#rules.session.pausable || !anyPersonLeft(this.#state)) && !awaitsPlayer(this.#state);
  }

  /** Plays on quickly, until a player's turn comes. */
  hurry() {
    if (this.mayHurry) this.#rules.clock.speed = FAST_FORWARD;
  }

  /** @param {Setting} setting as the player last set it, which the rules may not have heard yet */
  read(setting) {
    return this.#asked.get(setting)?.value ?? this.#tank[setting];
  }

  /**
   * @param {Setting} setting
   * @param {number} value
   * @param {number} stamp
   */
  set(setting, value, stamp) {
    if (this.free) this.#asked.set(setting, { value, at: this.#send(setting, { x: value, stamp }) });
  }

  /**
   * @param {"drive" | "turn"} control
   * @param {number} x
   * @param {number} y
   * @param {number} stamp
   */
  hold(control, x, y, stamp) {
    const tilt = [x, y].map((part) => Math.round(part * 100)).join();
    if (!this.free || tilt === (this.#held.get(control) ?? "0,0")) return;
    this.#held.set(control, tilt);
    this.#send(control, { x, y, stamp });
  }

  /**
   * @param {"ammo" | "target"} choice
   * @param {number} index
   * @param {number} stamp
   */
  choose(choice, index, stamp) {
    const options = choice === "ammo" ? this.#tank.stock : this.#state.tanks;
    if (this.free && index in options) this.#send(choice, { x: index, stamp });
  }

  /**
   * Chooses the next shell in stock, or the next living rival.
   * @param {"ammo" | "target"} choice
   * @param {number} stamp
   */
  cycle(choice, stamp) {
    const tank = this.#tank;
    const open =
      choice === "ammo"
        ? tank.stock.map((left) => left !== 0)
        : this.#state.tanks.map((rival) => rival.team !== tank.team && !rival.fate);
    const next = open.indexOf(true, tank[choice] + 1);
    this.choose(choice, next < 0 ? open.indexOf(true) : next, stamp);
  }

  /** @param {number} stamp */
  jump(stamp) {
    if (this.free && this.#tank.jumps > 0) this.#send("jump", { stamp });
  }

  /** @param {number} stamp */
  beginCharge(stamp) {
    if (!this.free) return;
    this.#pressedAt = this.#send("charge", { stamp });
    this.#held.clear();
  }

  /**
   * @param {"fire" | "cancel"} outcome
   * @param {number} stamp
   */
  endCharge(outcome, stamp) {
    if (this.charging) this.#send(outcome, { stamp });
    this.#pressedAt = undefined;
  }

  /**
   * The actual power at this very moment.
   * @param {number} stamp
   */
  charge(stamp) {
    if (this.#pressedAt === undefined) return this.#state.charge;
    const { max, chargeRate } = inHand.power;
    return clamp((this.#rules.clock.at(stamp) - this.#pressedAt) * chargeRate, 0, max);
  }
}
