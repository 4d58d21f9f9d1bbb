import { BURSTS } from "../effects/bursts.js";

/** @import { Event, State } from "../../protocol.js" */

const CHEST = 1.1;
const GROUND = 0.15;
/** A number any nearer would hide the hero just when the player needs to see them. */
const CLEAR_OF_HERO = 2.2;
const CONFETTI_SECONDS = 0.45;
/** After a win the horde falls apart, outwards from the hero at this speed. */
const VICTORY_WAVE = 16;
/** After a loss, those that would block the close-up do. */
const MOURNERS_DISTANCE = 2.6;

/** The one place where what happens in the rules becomes light, shake and sound. */
export class Effects {
  #battle;
  #shake;
  #sounds;
  /** Crystals picked up in quick succession ring higher and higher. */
  #chime = 0;
  #sinceLast = 0;

  /**
   * @param {import("../battle.js").Battle} battle
   * @param {import("../../../kit/effects/shake.js").Shake} shake
   * @param {import("../../../kit/sound/sounds.js").Sounds} sounds
   */
  constructor(battle, shake, sounds) {
    this.#battle = battle;
    this.#shake = shake;
    this.#sounds = sounds;
  }

  /** @param {Event} event */
  show(event) {
    const { hero, horde, arsenal, numbers } = this.#battle;
    switch (event.kind) {
      case "hit": {
        const style = event.crit ? "crit" : "hit";
        horde.flinch(event.id);
        if (Math.hypot(event.x - hero.at.x, event.z - hero.at.z) > CLEAR_OF_HERO)
          numbers.show(style, event.damage, event);
        return this.burst(BURSTS[style], event, { sound: style });
      }
      case "kill":
        return this.burst(horde.breeds[event.enemy].scrap, event, { sound: "pop" });
      case "shoot":
        return arsenal.kick();
      case "splash":
        return this.burst(BURSTS.splash, event, { y: GROUND, scale: event.radius });
      case "pickup":
        this.#chime = Math.min(this.#chime + 0.04, 0.6);
        this.#sounds.play("pickup", { pitch: 1 + this.#chime });
        return this.burst(BURSTS.pickup, hero.at);
      case "level-up":
        return this.burst(BURSTS.levelUp, hero.at, { y: GROUND, sound: "level-up" });
      case "upgrade":
        return this.burst(BURSTS.levelUp, hero.at, { y: GROUND, scale: 0.6, sound: "select" });
      case "dash":
        return this.burst(BURSTS.dash, hero.at, { y: GROUND, sound: "dash", shake: 0.08 });
      case "nova":
        return this.burst(BURSTS.nova, event, {
          y: GROUND,
          scale: event.radius,
          sound: "nova",
          shake: 0.55,
        });
      case "blast":
        return this.burst(BURSTS.blast, event, {
          y: GROUND,
          scale: event.radius,
          sound: "blast",
          shake: 0.35,
        });
      case "surge":
        return this.burst(BURSTS.surge, hero.at, { y: GROUND, sound: "surge", shake: 0.15 });
      case "hurt":
        numbers.show("hurt", event.damage, hero.at);
        return this.burst(BURSTS.hurt, hero.at, { sound: "hurt", shake: 0.3 });
      case "warning":
      case "frenzy":
        this.#sounds.play(event.kind);
    }
  }

  /**
   * What goes on for as long as a state lasts.
   * @param {State} state
   * @param {number} seconds
   */
  linger({ hero, frenzy }, seconds) {
    this.#chime *= Math.exp(-1.2 * seconds);
    if (!this.#every(1 / 60, seconds)) return;
    if (hero.dashing) this.burst(BURSTS.wake, this.#battle.hero.at, { y: GROUND });
    if (frenzy) this.burst(BURSTS.frenzy, this.#battle.hero.at, { y: GROUND });
  }

  /** @param {boolean} won */
  finish(won) {
    this.burst(won ? BURSTS.levelUp : BURSTS.hurt, this.#battle.hero.at, {
      sound: won ? "win" : "loss",
      shake: 0.3,
    });
  }

  /**
   * @param {{won: boolean, since: number}} ending
   * @param {number} seconds
   */
  celebrate({ won, since }, seconds) {
    const { hero, horde } = this.#battle;
    for (const enemy of horde.tracks.values()) {
      const [across, nearer] = [enemy.x - hero.at.x, enemy.z - hero.at.z];
      const inTheWay = Math.hypot(across, nearer > 0 ? nearer / 3 : nearer) < MOURNERS_DISTANCE;
      if (won ? Math.hypot(across, nearer) > since * VICTORY_WAVE : !inTheWay) continue;
      horde.tracks.delete(enemy.id);
      this.burst(horde.breeds[enemy.kind].scrap, enemy, { sound: "pop" });
    }
    if (won && this.#every(CONFETTI_SECONDS, seconds)) this.burst(BURSTS.confetti, hero.at);
  }

  /**
   * @param {number} period
   * @param {number} seconds
   */
  #every(period, seconds) {
    this.#sinceLast += seconds;
    if (this.#sinceLast < period) return false;
    this.#sinceLast %= period;
    return true;
  }

  /**
   * @param {import("../effects/bursts.js").Layers} layers
   * @param {{x: number, z: number}} at
   * @param {{y?: number, scale?: number, sound?: string, shake?: number}} [options]
   */
  burst(layers, { x, z }, { y = CHEST, scale, sound, shake = 0 } = {}) {
    this.#battle.particles.emit(layers, { x, y, z }, scale);
    if (sound) this.#sounds.play(sound);
    this.#shake.jolt(shake);
  }
}
