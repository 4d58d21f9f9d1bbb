import { BURSTS } from "../effects/bursts.js";
import { DamageNumbers } from "../effects/damage-numbers.js";

/** @import { Event, State } from "../../protocol.js" */

/** A number any nearer would hide the hero just when the player needs to see them. */
const CLEAR_OF_HERO = 2.2;
const SPARKS = { hit: { layers: BURSTS.hit, sound: "hit" }, crit: { layers: BURSTS.crit, sound: "crit" } };

/** The sparks and the damage number of each hit. */
export class Hits {
  #place = { x: 0, z: 0 };
  #battle;
  #numbers;

  /**
   * @param {import("../battle.js").Battle} battle
   * @param {number} [plainShare] of the numbers on show, the share that may be plain hits
   */
  constructor(battle, plainShare = 0.6) {
    this.#battle = battle;
    this.#numbers = new DamageNumbers(plainShare);
    battle.add(this.#numbers);
  }

  begin() {
    this.#numbers.reset();
  }

  /**
   * @param {Event} event
   * @param {State} state
   */
  onEvent(event, { bosses }) {
    const { effects, heroes } = this.#battle;
    if (event.kind === "hurt") this.#numbers.show("hurt", event.damage, heroes[event.seat ?? 0]);
    if (event.kind !== "hit") return;
    const place = this.#place;
    place.x = event.x;
    place.z = event.z;
    // A boss's numbers stand beside it, clear of its face.
    for (const { serial } of bosses)
      if (serial === event.id) place.x += Math.sign(Math.random() - 0.5) * (3 + Math.random());
    const style = event.crit ? "crit" : "hit";
    const hero = this.#battle.nearestHero(place);
    if (Math.hypot(place.x - hero.x, place.z - hero.z) > CLEAR_OF_HERO)
      this.#numbers.show(style, event.damage, place);
    effects.play(SPARKS[style], place);
  }

  /** @param {import("../battle.js").Moment} moment */
  draw({ seconds }) {
    this.#numbers.draw(seconds);
  }
}
