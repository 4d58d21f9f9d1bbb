import { Group, Vector3 } from "three";
import { Battle } from "../../scene/battle.js";
import { BURSTS } from "../../scene/effects/bursts.js";
import { Hero } from "../../scene/layers/hero.js";
import { Areas } from "./effects/areas.js";
import { BIG_BURSTS, WISPS } from "./effects/bursts.js";
import { Signs } from "./effects/signs.js";
import { Cameo, MOVES } from "./figures/cameo.js";
import { EVOLVED } from "./figures/evolutions.js";
import { Outline } from "./figures/outline.js";
import { Desk } from "./layers/desk.js";
import { NightEffects } from "./layers/effects.js";
import { NightHorde, TOUCHDOWN } from "./layers/horde.js";

/** @import { Track } from "../../scene/tracks.js" */

/**
 * Gives off particles at a rate, for as long as it is called each frame.
 * @typedef {(layers: import("../../scene/effects/bursts.js").Layers, at: {x: number, z: number}, y: number, perSecond: number, scale?: number) => void} Wisp
 */

/** In Classic's views: without a boss, and with one. */
const ROOM = { plain: 1.02, boss: 1.15 };
/** The camera leans this share of the way to a boss, and no further than this. */
const LEAN = { share: 0.35, most: 4 };
const HERO_NEARNESS = 0.5;
const ARROW_DISTANCE = 6.5;
const GUSTS = 12;
/** Those that act seldom, and so suddenly that the player would wonder what did it. */
const SHOWN_TRINKETS = ["whoopee-cushion", "piggy-bank", "umbrella", "alarm-clock", "dice", "magnet"];

/** A battle after dark, with bosses, warnings of every shape and a desk that joins in. */
export class NightBattle extends Battle {
  #ground = new Areas(96, { onTop: false });
  #overlay = new Areas(128, { onTop: true });
  #outline = new Outline();
  /** All that is the hero. */
  #front = new Group();
  #effects = /** @type {NightEffects} */ (this.effects);
  #subject = new Vector3();
  /** @type {Track[]} */
  #bosses = [];
  /** @type {Set<number>} the bosses that are still dropping in */
  #falling = new Set();
  #frame;
  #camera;
  #room;
  #signs;
  #horde;
  #desk;
  #wreck;
  #trinket;
  #wisp;

  /**
   * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../../scene/camera.js").Camera} camera
   * @param {import("../../../kit/sound/sounds.js").Sounds} sounds
   * @param {import("./lighting.js").NightLighting} room
   */
  constructor(modelSlots, camera, sounds, room) {
    const [signs, frame] = [new Signs(), { seconds: 0 }];
    /** @type {Wisp} */
    const wisp = (layers, { x, z }, y, perSecond, scale) => {
      if (Math.random() < perSecond * frame.seconds) this.particles.emit(layers, { x, y, z }, scale);
    };
    const horde = new NightHorde(modelSlots, room, signs, wisp);
    // A cast shadow would show where it really is drawn.
    const hero = new Hero(modelSlots, "", { shadows: false });
    super(modelSlots, camera, sounds, { hero, horde, effects: NightEffects, evolved: EVOLVED });
    this.#frame = frame;
    this.#camera = camera;
    this.numbers.plainShare = 0.25;
    this.pointerSize = 0.6;
    this.#room = room;
    this.#signs = signs;
    this.#horde = horde;
    this.#wisp = wisp;
    this.#desk = new Desk(modelSlots, room, signs, wisp);
    this.#wreck = new Cameo(modelSlots, MOVES.wreck);
    this.#trinket = new Cameo(modelSlots, MOVES.trinket);
    this.add(this.#wreck, this.#trinket, this.#desk, this.#ground, this.#overlay, this.#front, signs);
    this.#front.add(hero, this.hat, this.#outline);
  }

  /** @param {string} hero */
  begin(hero) {
    super.begin(hero);
    this.#outline.trace(this.hero);
    for (const part of [this.#effects, this.#desk, this.#wreck, this.#trinket]) part.reset();
    this.#falling.clear();
    this.#bosses = [];
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  take(frame) {
    super.take(frame);
    for (const event of frame.events) {
      if (event.kind === "boss-down") this.#wreck.play(`boss:${event.id}`, event);
      if (event.kind === "perk" && SHOWN_TRINKETS.includes(event.id))
        this.#trinket.play(`trinket:${event.id}`, this.hero.at);
    }
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  track(frame) {
    super.track(frame);
    if (frame.state.phase === "won")
      this.hero.take({ ...frame.state.hero, moving: 0, dashing: false, invulnerable: false });
    this.#desk.take(frame);
    this.#bosses = frame.state.bosses.flatMap(({ serial }) => this.horde.tracks.get(serial) ?? []);
  }

  /** @type {Battle["draw"]} */
  draw(seconds, blend, steering) {
    this.#frame.seconds = seconds;
    for (const layer of [this.#signs, this.#ground, this.#overlay]) layer.begin();
    super.draw(seconds, blend, steering);
  }

  /** @type {Battle["follow"]} */
  follow(camera, seconds) {
    const { at } = this.hero;
    const [boss] = this.#bosses;
    this.#subject.setScalar(0);
    // A boss is tall, so its middle appears beyond its feet.
    if (boss) this.#subject.set(boss.x - at.x, 0, boss.z - at.z - 2).multiplyScalar(LEAN.share);
    this.#subject.clampLength(0, LEAN.most);
    // The bosses' bars are at the top, so the hero must not be pushed far that way.
    this.#subject.z = Math.min(this.#subject.z, LEAN.most / 2);
    camera.follow(this.#subject.add(at), seconds, boss ? ROOM.boss : ROOM.plain);
  }

  /** @type {Battle["drawSetting"]} */
  drawSetting(state, moment, over) {
    const { at } = this.hero;
    this.#room.follow(at, over ? undefined : this.#bosses[0], moment.seconds);
    const won = state.phase === "won";
    if (over || won) this.#desk.reset();
    this.arsenal.visible = !over && !won;
    if (won && !over) this.#wisp(BURSTS.confetti, at, 1, 2);
    this.#desk.draw(state, moment, at);
    for (const figure of [this.#wreck, this.#trinket]) figure.draw(moment.seconds);
    this.#wisp(WISPS.mote, at, 1, 6);
    // Shrunk towards the camera, the hero looks just the same, but nothing can be in front.
    const nearness = over ? 1 : HERO_NEARNESS;
    this.#front.scale.setScalar(nearness);
    this.#front.position.copy(this.#camera.position).multiplyScalar(1 - nearness);
    this.#outline.visible = !over;
    this.#outline.trace(this.hero);
    if (over) {
      this.#signs.begin();
      return;
    }
    if (!won) for (const tell of state.warnings) this.#warn(tell);
    this.#effects.drawFlashes(this.#ground, this.#overlay, moment.seconds);
    for (const boss of this.#bosses) {
      this.#watchEntrance(boss);
      if (!moment.inView(boss, -1)) this.#pointTo("toBoss", boss);
    }
    for (const capsule of this.#desk.capsules)
      if (!moment.inView(capsule, -1)) this.#pointTo("toPrize", capsule);
  }

  /** @param {import("../../protocol.js").Tell} tell */
  #warn(tell) {
    const { x, z, radius, angle, width, source, harmful, progress } = tell;
    this.#ground.show(harmful ? "danger" : "harmless", tell, progress);
    // Dominoes mark their own way, and so many rims would only be a tangle.
    if (harmful && source !== "dominoes") this.#overlay.show("rim", tell, progress);
    if (source === "juggle")
      this.#signs.show("ball", tell, 0.8 + 13 * (1 - progress * progress), 1.1, 6 * progress);
    for (let gust = 0; source === "suck" && gust < GUSTS; gust++) {
      const way = angle + width * ((gust + 0.5) / GUSTS - 0.5);
      const out = 2 + (radius - 4.5) * (1 - ((4 * progress + gust * 0.618) % 1));
      const from = { x: x + out * Math.sin(way), z: z + out * Math.cos(way) };
      this.#overlay.show("gust", { ...from, shape: "line", radius: 2.5, angle: way, width: 0.4 }, 0.7);
    }
  }

  /** @param {Track} boss */
  #watchEntrance(boss) {
    const { pose, progress } = this.#horde.poseOf(boss.id);
    if (pose === "enter" && progress < TOUCHDOWN) this.#falling.add(boss.id);
    else if (this.#falling.delete(boss.id))
      this.effects.burst(BIG_BURSTS.landing, boss, { y: 0.15, scale: 8, sound: "slam", shake: 0.9 });
  }

  /**
   * @param {string} sign
   * @param {{x: number, z: number}} thing
   */
  #pointTo(sign, thing) {
    const { x, z } = this.hero.at;
    const way = Math.atan2(thing.x - x, z - thing.z);
    const place = { x: x + ARROW_DISTANCE * Math.sin(way), z: z - ARROW_DISTANCE * Math.cos(way) };
    this.#signs.show(sign, place, 1, 0.8, way);
  }
}
