import { Frustum, Group, Sphere } from "three";
import { Particles } from "../../kit/effects/particles.js";
import { viewOf } from "../../kit/stage/view.js";
import { find } from "../../kit/ui/dom.js";
import { slotOf } from "../catalogue.js";
import { DamageNumbers } from "./effects/damage-numbers.js";
import { Decals } from "./effects/decals.js";
import { Hat } from "./figures/hat.js";
import { Crystals } from "./layers/crystals.js";
import { Effects } from "./layers/effects.js";
import { Hero } from "./layers/hero.js";
import { Horde } from "./layers/horde.js";
import { Weapons } from "./layers/weapons.js";

/** @import { Frame } from "../catalogue.js" */

/**
 * What each part needs to draw itself.
 * @typedef {object} Moment
 * @property {number} blend
 * @property {number} seconds
 * @property {Decals} floor
 * @property {(thing: {x: number, z: number}, margin?: number) => boolean} inView
 */

/**
 * The parts that a mode may bring its own of.
 * @typedef {object} Parts
 * @property {Hero} [hero]
 * @property {Horde} [horde]
 * @property {typeof Effects} [effects]
 * @property {ConstructorParameters<typeof Weapons>[2]} [evolved]
 */

const CLOSE_UP = { width: 5.4, height: 5.4, pitch: 0.42 };
/** Seconds into the close-up. Before then the camera is too far off for detail to show, and sees the whole horde. */
const DETAIL_AFTER = 0.2;

/** All that moves in a run. */
export class Battle extends Group {
  particles = new Particles(1400);
  numbers = new DamageNumbers();
  /** Of the arrow over the hero's head. */
  pointerSize = 0.42;
  #floor = new Decals(800, { onTop: false });
  #overlay = new Decals(4, { onTop: true });
  #podium = find("#podium");
  #view = new Frustum();
  #probe = new Sphere();
  /** @type {Frame | undefined} */
  #frame;
  /** @type {{won: boolean, since: number} | undefined} */
  #ending;
  #camera;
  #crystals;

  /**
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("./camera.js").Camera} camera
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   * @param {Parts} [parts]
   */
  constructor(
    modelSlots,
    camera,
    sounds,
    { hero = new Hero(modelSlots, ""), horde = new Horde(modelSlots), effects = Effects, evolved } = {},
  ) {
    super();
    this.#camera = camera;
    this.particles.floor = 0.12;
    this.hero = hero;
    this.hat = new Hat(modelSlots);
    this.horde = horde;
    this.arsenal = new Weapons(modelSlots, this.particles, evolved);
    this.#crystals = new Crystals(modelSlots);
    this.effects = new effects(this, camera.shake, sounds);
    this.add(
      this.hero,
      this.hat,
      this.horde,
      this.arsenal,
      this.#crystals,
      this.particles,
      this.numbers,
      this.#floor,
      this.#overlay,
    );
  }

  /** @param {string} hero */
  begin(hero) {
    this.hero.slot = slotOf(hero);
    for (const part of [this.hero, this.horde, this.arsenal, this.particles, this.numbers]) part.reset();
    this.#crystals.tracks.clear();
    this.#frame = this.#ending = undefined;
    this.arsenal.visible = true;
  }

  /** @param {Frame} frame */
  take(frame) {
    if (frame.time !== this.#frame?.time) this.track(frame);
    this.#frame = frame;
    for (const event of frame.events) this.effects.show(event);
  }

  /** @param {Frame} frame a later one than the last */
  track(frame) {
    this.hero.take(frame.state.hero);
    this.arsenal.take(frame);
    this.horde.take(frame);
    this.#crystals.tracks.take(frame.arrays.crystals, 4);
  }

  /** @param {boolean} won */
  finish(won) {
    this.#ending = { won, since: 0 };
    this.arsenal.visible = false;
    this.effects.finish(won);
  }

  /**
   * @param {number} seconds
   * @param {number} blend
   * @param {import("./layers/hero.js").Steering} [steering]
   */
  draw(seconds, blend, steering) {
    if (!this.#frame) return;
    /** @type {Moment} */
    const moment = {
      blend,
      seconds,
      floor: this.#floor,
      inView: (thing, margin) => this.#sees(thing, margin),
    };
    this.#floor.begin();
    this.#overlay.begin();
    this.#floor.mark("shadow", this.hero.at, 1.25, 0.7);
    if (this.#ending) this.#drawEnding(this.#ending, seconds);
    else this.#drawFight(this.#frame.state, moment, steering);
    this.hat.sitOn(this.hero.model, this.hero.pose, seconds);

    this.#view = viewOf(this.#camera);
    const close = this.#ending && this.#ending.since >= DETAIL_AFTER;
    this.horde.draw(moment, this.hero.at, close ? CLOSE_UP.width : 0);
    this.#crystals.draw(moment);
    this.drawSetting(this.#frame.state, moment, Boolean(this.#ending));
    this.numbers.draw(seconds);
    this.particles.update(seconds);
  }

  /**
   * @param {Frame["state"]} state
   * @param {Moment} moment
   * @param {import("./layers/hero.js").Steering} [steering]
   */
  #drawFight(state, moment, steering) {
    const { at } = this.hero;
    this.hero.run(moment, steering);
    this.arsenal.draw(moment, at);
    this.effects.linger(state, moment.seconds);
    this.#floor.mark("hero", at, 1.4, Number(state.frenzy));
    this.#overlay.mark("pointer", at, this.pointerSize, 0, this.hat.model ? 5.6 : 4.6);
    this.follow(this.#camera, moment.seconds);
  }

  /**
   * @param {import("./camera.js").Camera} camera
   * @param {number} seconds
   */
  follow(camera, seconds) {
    camera.follow(this.hero.at, seconds);
  }

  /**
   * All that is neither hero, weapon, enemy nor crystal.
   * @param {Frame["state"]} state
   * @param {Moment} _moment
   * @param {boolean} over
   */
  drawSetting({ warnings }, _moment, over) {
    for (const warning of over ? [] : warnings) {
      this.#floor.mark("warning", warning, warning.radius, warning.progress);
      this.#overlay.mark("warningRim", warning, warning.radius, warning.progress);
    }
  }

  /**
   * @param {{won: boolean, since: number}} ending
   * @param {number} seconds
   */
  #drawEnding(ending, seconds) {
    ending.since += seconds;
    this.hero.bow(ending.won, ending.since, seconds);
    this.effects.celebrate(ending, seconds);
    this.#camera.admire(
      this.hero.at.clone().setY(1.5),
      CLOSE_UP,
      this.#podium.getBoundingClientRect(),
      seconds,
    );
  }

  /** @param {{x: number, z: number}} thing */
  #sees({ x, z }, margin = 2.5) {
    this.#probe.radius = margin;
    this.#probe.center.set(x, 1, z);
    return this.#view.intersectsSphere(this.#probe);
  }
}
