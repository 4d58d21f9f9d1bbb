import { slotOf } from "../../catalogue.js";
import { PIECE_ROW } from "../../layouts.js";
import { TRAILS } from "../effects/bursts.js";
import { Interval } from "../effects/effects.js";
import { faceCamera } from "../figures/own-toy.js";
import { popIn, Stance, turnTowards } from "../figures/stance.js";

/** @import { Held } from "../../protocol.js" */
/** @import { Moment } from "../battle.js" */
/** @import { Track } from "../tracks.js" */

/**
 * How an evolved weapon is drawn.
 * @typedef {object} Evolved
 * @property {(stance: Stance, piece: Track, heading: number) => unknown} [pose] of an orbiter or a blade
 * @property {string} [shot] the slot of a shooter's shots
 * @property {import("../effects/bursts.js").Layers} [trail]
 */

const HEIGHT = 0.9;
const BLADE_SPIN = 15;
/** @type {NonNullable<Evolved["pose"]>} */
const UPRIGHT = (stance, piece, heading) => stance.on(piece, 1.3).turned(heading);

const stance = new Stance();
const figureOf = (/** @type {Held} */ { id, evolution }) => slotOf(evolution ?? id);

/** The three weapons at work: orbiters, thrown blades, and the shooter with its shots. */
export class Weapons {
  #trail = new Interval(0.04);
  #aim = 0;
  #recoil = 0;
  #battle;
  #evolved;
  #orbiters;
  #blades;
  #shots;
  #figures;

  /**
   * @param {import("../battle.js").Seat} battle
   * @param {Record<string, Evolved | undefined>} [evolved] by evolution
   */
  constructor(battle, evolved = {}) {
    this.#battle = battle;
    this.#evolved = evolved;
    this.#orbiters = battle.track("orbiters", PIECE_ROW);
    this.#blades = battle.track("blades", PIECE_ROW);
    this.#shots = battle.track("shots", PIECE_ROW);
    this.#figures = {
      pieces: battle.figures({ capacity: 24, detail: "horde", cutOut: true }),
      shooter: battle.figures({ detail: "tiered", cutOut: true }),
      shots: battle.figures({ capacity: 120, shadows: false, cutOut: true }),
    };
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  take({ cut, state }) {
    if (!cut) return;
    const { returning, shooter } = state.weapons;
    this.#aim = sideOf(state);
    // Made now, so that their shaders are compiled before the fight.
    this.#figures.pieces.of(figureOf(returning));
    this.#figures.shooter.of(figureOf(shooter));
    this.#shotsOf(shooter);
  }

  /** @param {import("../../protocol.js").Event} event */
  onEvent({ kind }) {
    if (kind === "shoot") this.#recoil = 1;
  }

  /** @param {Moment} moment */
  draw({ state, seconds, fighting }) {
    if (!fighting) return;
    const { orbit, returning, shooter } = state.weapons;
    if (orbit) for (const piece of this.#orbiters.all) this.#drawOrbiter(piece, orbit, seconds);
    for (const piece of this.#blades.all) this.#drawBlade(piece, returning, seconds);
    const shots = this.#shotsOf(shooter);
    for (const shot of this.#shots.all) {
      stance
        .on(shot, HEIGHT)
        .turned(shot.moving ? shot.heading : state.aim, 0, 0.3 * Math.sin(shot.age * 20))
        .sized(popIn(0.3 + shot.age * 8))
        .placeIn(shots);
    }
    if (!state.hero.down) this.#holdShooter(state, seconds);
    if (!this.#trail.due(seconds)) return;
    if (orbit) this.#leaveTrails(this.#orbiters.all, orbit);
    this.#leaveTrails(this.#blades.all, returning);
    this.#leaveTrails(this.#shots.all, shooter);
  }

  /** @param {Held} shooter */
  #shotsOf({ id, evolution }) {
    return this.#figures.shots.of((evolution && this.#evolved[evolution]?.shot) || `shot:${id}`);
  }

  /** @type {(piece: Track, weapon: Held, seconds: number) => void} */
  #drawOrbiter(piece, weapon, seconds) {
    const { hero, floor } = this.#battle;
    const outwards = Math.atan2(piece.x - hero.x, piece.z - hero.z);
    if (weapon.evolution) return this.#drawEvolved(piece, weapon.evolution, outwards + Math.PI / 2, seconds);
    const batch = this.#figures.pieces.of(slotOf(weapon.id));
    // A drawing lies on its back, with its top outwards.
    stance
      .on(piece, HEIGHT)
      .turned(outwards + (batch.model?.own?.drawn ? Math.PI : 0))
      .sized(popIn(piece.age * 3))
      .playing(piece.age)
      .placeIn(batch);
    floor.mark("shadow", piece, 0.9, 0.35);
  }

  /** @type {(piece: Track, weapon: Held, seconds: number) => void} */
  #drawBlade(piece, weapon, seconds) {
    if (weapon.evolution) return this.#drawEvolved(piece, weapon.evolution, piece.heading, seconds);
    stance
      .on(piece, HEIGHT)
      .turned(piece.age * BLADE_SPIN + piece.serial)
      .sized(popIn(0.2 + piece.age * 6))
      .placeIn(this.#figures.pieces.of(slotOf(weapon.id)));
    this.#battle.floor.mark("shadow", piece, 0.9, 0.35);
  }

  /** @type {(piece: Track, evolution: string, heading: number, seconds: number) => void} */
  #drawEvolved(piece, evolution, heading, seconds) {
    const pose = this.#evolved[evolution]?.pose ?? UPRIGHT;
    pose(stance, piece, piece.turn(heading, 12 * seconds));
    stance.size *= popIn(0.2 + piece.age * 5);
    stance.playing(piece.age + piece.serial, 1).placeIn(this.#figures.pieces.of(slotOf(evolution)));
    this.#battle.floor.mark("shadow", piece, 1.3, 0.5);
  }

  /**
   * @param {Moment["state"]} state
   * @param {number} seconds
   */
  #holdShooter(state, seconds) {
    const { hero } = this.#battle;
    const batch = this.#figures.shooter.of(figureOf(state.weapons.shooter));
    const evolved = Boolean(state.weapons.shooter.evolution);
    this.#aim = turnTowards(this.#aim, sideOf(state), (evolved ? 5 : 14) * seconds);
    this.#recoil *= Math.exp(-12 * seconds);
    const out = (evolved ? 2.6 : 1.75) - 0.35 * this.#recoil;
    stance
      .on(hero, evolved ? 2.6 : HEIGHT)
      .moved(this.#aim, out)
      .turned(evolved ? Math.sin(this.#aim) * 0.8 : this.#aim, -0.35 * this.#recoil - (evolved ? 0.25 : 0))
      .sized(evolved ? 1.15 : 0.72, 1 + 0.25 * this.#recoil)
      .playing(state.survived);
    faceCamera(stance, batch.model);
    stance.placeIn(batch);
  }

  /**
   * @param {Track[]} pieces
   * @param {Held} weapon
   */
  #leaveTrails(pieces, { id, evolution }) {
    const trail = evolution ? this.#evolved[evolution]?.trail : TRAILS[id];
    if (trail) for (const piece of pieces) this.#battle.effects.emit(trail, piece, HEIGHT - 0.2);
  }
}

/**
 * The shooter floats at the hero's shoulder, on the side of its target. An evolved one is a character,
 * and keeps to the left or the right, where its face shows.
 * @param {Moment["state"]} state
 */
const sideOf = ({ aim, weapons }) => (weapons.shooter.evolution ? Math.sign(Math.sin(aim)) * 1.7 : aim);
