import { GROUND } from "../../../scene/effects/effects.js";
import { BIG_BURSTS } from "../effects/bursts.js";
import { Cameo } from "../effects/cameo.js";
import { TOUCHDOWN } from "./poses.js";

/** @import { Battle, Moment } from "../../../scene/battle.js" */

const LANDING = { layers: BIG_BURSTS.landing, y: GROUND, scale: 8, sound: "slam", shake: 0.9 };
const FIREWORKS = { seconds: 1.2, perSecond: 12 };

/** @type {import("../effects/cameo.js").Move} it shudders, swells, and is blown spinning off the desk */
const WRECK = {
  seconds: 1.7,
  pose(stance, progress) {
    const flight = Math.max(0, progress - 0.5) * 2;
    stance.y = 30 * flight * flight;
    stance
      .turned(14 * flight, 0, 0.14 * Math.sin(90 * progress) + flight)
      .sized(1 + 0.2 * progress - 0.7 * flight, 1 + 0.2 * Math.sin(45 * progress) * progress);
  },
};

/** A boss's landing and its wreck, and the arrow to one that is off the screen. */
export class Bosses {
  /** @type {Set<number>} those that are still dropping in */
  #falling = new Set();
  /** @type {{x: number, z: number, age: number}[]} those that are going up in fireworks, the oldest first */
  #beaten = [];
  #battle;
  #signs;
  #poses;
  #wreck;

  /**
   * @param {Battle} battle
   * @param {import("../effects/signs.js").Signs} signs
   * @param {import("./poses.js").Poses} poses
   */
  constructor(battle, signs, poses) {
    this.#battle = battle;
    this.#signs = signs;
    this.#poses = poses;
    this.#wreck = new Cameo(battle, WRECK);
  }

  begin() {
    this.#falling.clear();
    this.#beaten = [];
    this.#wreck.stop();
  }

  /** @param {import("../../../protocol.js").Event} event */
  onEvent(event) {
    if (event.kind !== "boss-down") return;
    this.#wreck.play(`boss:${event.id}`, event);
    this.#beaten.push({ x: event.x, z: event.z, age: 0 });
  }

  /** @param {Moment} moment */
  draw({ state, ending, seconds }) {
    const { camera, effects, enemies, hero } = this.#battle;
    this.#wreck.draw(seconds);
    if (ending) return;
    this.#launchFireworks(seconds);
    for (const { serial } of state.bosses) {
      const boss = enemies.get(serial);
      if (!boss) continue;
      const { pose, progress } = this.#poses.of(serial);
      if (pose === "enter" && progress < TOUCHDOWN) this.#falling.add(serial);
      else if (this.#falling.delete(serial)) effects.play(LANDING, boss);
      if (!camera.sees(boss, -1)) this.#signs.point("toBoss", hero, boss);
    }
  }

  /** @param {number} seconds */
  #launchFireworks(seconds) {
    while (this.#beaten[0]?.age >= FIREWORKS.seconds) this.#beaten.shift();
    for (const boss of this.#beaten) {
      boss.age += seconds;
      if (Math.random() >= FIREWORKS.perSecond * seconds) continue;
      const [x, z] = [boss.x, boss.z].map((middle) => middle + 6 * (Math.random() - 0.5));
      const firework = { layers: BIG_BURSTS.fireworks, y: 5 * Math.random(), scale: 2.5, sound: "pop" };
      this.#battle.effects.play(firework, { x, z });
    }
  }
}
