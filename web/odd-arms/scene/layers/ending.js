import { Vector3 } from "three";
import { find } from "../../../kit/ui/dom.js";
import { BURSTS } from "../effects/bursts.js";
import { Interval } from "../effects/effects.js";

/** @import { Moment } from "../battle.js" */

export const CLOSE_UP = { width: 5.4, height: 5.4, pitch: 0.42 };
const WIN = { layers: BURSTS.levelUp, sound: "win", shake: 0.3 };
const LOSS = { layers: BURSTS.hurt, sound: "loss", shake: 0.3 };
/** After a win the horde falls apart, outwards from the hero at this speed. */
const VICTORY_WAVE = 16;
/** After a loss, those that would block the close-up do. */
const CLEARING = 2.6;

/** The close-up of the hero when a run is over. */
export class Ending {
  #podium = find("#podium");
  #subject = new Vector3();
  #closeUp = { ...CLOSE_UP };
  #confetti = new Interval(0.45);
  /** @type {Moment["ending"]} */
  #ending;
  #battle;
  #horde;

  /**
   * @param {import("../battle.js").Battle} battle
   * @param {import("./horde.js").Horde} horde
   */
  constructor(battle, horde) {
    this.#battle = battle;
    this.#horde = horde;
  }

  /** @param {Moment} moment */
  draw({ ending, seconds }) {
    if (!ending) return;
    const { camera, effects, hero, spread } = this.#battle;
    if (ending !== this.#ending) effects.play(ending.won ? WIN : LOSS, hero);
    this.#ending = ending;
    this.#horde.shatter(this.#falls);
    if (ending.won && this.#confetti.due(seconds)) effects.emit(BURSTS.confetti, hero);
    this.#closeUp.width = CLOSE_UP.width + 2 * spread;
    camera.admire(
      this.#subject.copy(hero).setY(1.5),
      this.#closeUp,
      this.#podium.getBoundingClientRect(),
      seconds,
    );
  }

  #falls = (/** @type {{x: number, z: number}} */ { x, z }) => {
    const across = x - this.#battle.hero.x;
    const nearer = z - this.#battle.hero.z;
    if (this.#ending?.won) return Math.hypot(across, nearer) <= this.#ending.since * VICTORY_WAVE;
    const beside = Math.max(0, Math.abs(across) - this.#battle.spread);
    return Math.hypot(beside, nearer > 0 ? nearer / 3 : nearer) < CLEARING;
  };
}
