import { find, mark, write } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { awaitsPlayer } from "../../catalogue.js";
import { isSolo, tankName } from "../naming.js";

/** @import { State } from "../../catalogue.js" */

const SOLO_SECONDS = 1.4;

/** All that a player's first touch of the controls could change. */
const stance = (/** @type {State} */ { tanks, seat, movement }) => {
  const { bearing, elevation, power, ammo } = tanks[seat];
  return [movement, bearing, elevation, power, ammo].join();
};

/** Says whose turn it is, or that the tide is coming. On a shared device it waits until that player has taken over. */
export class Banner {
  #element = find("#banner");
  #secondsLeft = 0;
  #stance = "";

  /** @param {State} state at the start of a turn */
  announce(state) {
    this.#secondsLeft = isSolo(state.tanks) ? SOLO_SECONDS : Infinity;
    this.#stance = stance(state);
  }

  /**
   * @param {State} state
   * @param {number} seconds
   */
  draw(state, seconds) {
    const { tanks, seat, phase, trick, tide } = state;
    const untouched = awaitsPlayer(state) && phase === "aiming" && stance(state) === this.#stance;
    this.#secondsLeft = untouched ? this.#secondsLeft - seconds : 0;
    const values = { number: seat + 1, name: tankName(tanks[seat]) };
    const turn =
      this.#secondsLeft > 0 && !trick ? say(isSolo(tanks) ? "yourTurn" : "playersTurn", values) : "";
    mark(this.#element, "data-colour", tide ? "sea" : tanks[seat].colour);
    write(this.#element, tide ? say(`tide.${tide}`) : turn);
  }
}
