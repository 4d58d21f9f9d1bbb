import { find, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { awaitsPlayer, inHand, isAiming, VOLLEY } from "../../catalogue.js";
import { isSolo, tankName } from "../naming.js";

/** @import { State } from "../../catalogue.js" */

const SOLO_SECONDS = 1.4;

/** All that a player's first touch of the controls could change. */
const stance = (/** @type {State} */ { tanks, seat, movement }) => {
  const { bearing, elevation, power, ammo } = tanks[seat];
  return [movement, bearing, elevation, power, ammo].join();
};

/** Says whose turn it is, or that the tide or a volley is coming. On a shared device it waits until that player has taken over. */
export class Banner {
  #element = find("#banner");
  #order = find("#turn-order");
  /** @type {number | undefined} */
  #seat;
  /** @type {number | undefined} whose turn came before this one */
  #lastSeat;
  #secondsLeft = 0;
  #stance = "";

  /** @param {State} state at the start of a turn */
  announce(state) {
    // In a volley the hand-over screen has done the waiting.
    this.#secondsLeft = isSolo(state.tanks) || state.turns === VOLLEY ? SOLO_SECONDS : Infinity;
    this.#stance = stance(state);
    [this.#lastSeat, this.#seat] = [this.#seat, state.seat];
  }

  /**
   * @param {State} state
   * @param {number} seconds
   */
  draw(state, seconds) {
    const { tanks, seat, phase, trick, tide } = state;
    const untouched = awaitsPlayer(state) && phase === "aiming" && stance(state) === this.#stance;
    this.#secondsLeft = untouched ? this.#secondsLeft - seconds : 0;
    const values = { number: seat + 1, name: tankName({ ...tanks[seat], twin: undefined }) };
    const turn =
      this.#secondsLeft > 0 && !trick ? say(isSolo(tanks) ? "yourTurn" : "playersTurn", values) : "";
    const volley = state.turns === VOLLEY && (phase === "reveal" || phase === "windup");
    mark(this.#element, "data-colour", tide ? "sea" : volley ? "red" : tanks[seat].colour);
    write(this.#element, tide ? say(`tide.${tide}`) : volley ? say(`volley.${phase}`) : turn);
    // The first turn explains the order, and so does one that is out of the usual order.
    const surprising = state.round === 1 ? seat === 0 : seat === this.#lastSeat;
    const explained = inHand.leaderOpens.includes(tanks.length) && state.turns !== VOLLEY && !trick;
    // It makes way for a player who has begun to aim.
    const idle = untouched || (isAiming(state) && !awaitsPlayer(state));
    this.#order.toggleAttribute("hidden", !(explained && surprising && idle));
  }
}
