import { Stance } from "../../../scene/figures/stance.js";

/** @typedef {{seconds: number, pose: (stance: Stance, progress: number) => void}} Move */

const stance = new Stance();

/** A figure that the rules have no place for, on show for a moment. */
export class Cameo {
  #progress = 1;
  #slot = "";
  #at = { x: 0, z: 0 };
  #figures;
  #move;

  /**
   * @param {import("../../../scene/battle.js").Seat} battle
   * @param {Move} move
   */
  constructor(battle, move) {
    this.#figures = battle.figures({ shadows: false });
    this.#move = move;
  }

  /**
   * @param {string} slot
   * @param {{x: number, z: number}} at which may go on moving
   */
  play(slot, at) {
    this.#slot = slot;
    this.#at = at;
    this.#progress = 0;
  }

  stop() {
    this.#progress = 1;
  }

  /** @param {number} seconds */
  draw(seconds) {
    this.#progress += seconds / this.#move.seconds;
    if (this.#progress >= 1) return;
    this.#move.pose(stance.on(this.#at).playing(6 * this.#progress, 1), this.#progress);
    stance.placeIn(this.#figures.of(this.#slot));
  }
}
