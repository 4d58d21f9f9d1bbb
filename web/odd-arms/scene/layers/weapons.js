import { Group } from "three";
import { Batch } from "../../../kit/models/batch.js";
import { slotOf } from "../../catalogue.js";
import { TRAILS } from "../effects/bursts.js";
import { facingCamera } from "../figures/own-pose.js";
import { popIn, posed, turnTowards } from "../figures/pose.js";
import { Tracks } from "../tracks.js";

/** @import { Moment } from "../battle.js" */
/** @import { Track } from "../tracks.js" */
/** @import { Frame } from "../../catalogue.js" */
/** @import { Held } from "../../protocol.js" */

/**
 * How an evolved weapon is drawn.
 * @typedef {object} Evolved
 * @property {(piece: Track, heading: number) => Parameters<typeof posed>[3] & {y: number}} [pose] of an orbiter or a blade
 * @property {string} [shot] the slot of a shooter's shots
 * @property {import("../effects/bursts.js").Layers} [trail]
 */

const HEIGHT = 0.9;
/** @type {NonNullable<Evolved["pose"]>} */
const UPRIGHT = (_, yaw) => ({ y: 1.3, yaw });
const BLADE_SPIN = 15;
const TRAIL_SECONDS = 0.04;

/** The three weapons at work: orbiters, thrown blades, and the shooter with its shots. */
export class Weapons extends Group {
  #tracks = { orbiters: new Tracks(), blades: new Tracks(), shots: new Tracks() };
  #batches;
  #particles;
  #evolved;
  /** @type {Frame["state"] | undefined} */
  #state;
  #aim = 0;
  #recoil = 0;
  #sinceTrail = 0;

  /**
   * @param {import("../../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../../../kit/effects/particles.js").Particles} particles
   * @param {Record<string, Evolved | undefined>} [evolved] by evolution
   */
  constructor(modelSlots, particles, evolved = {}) {
    super();
    this.#evolved = evolved;
    this.#particles = particles;
    this.#batches = {
      orbiters: new Batch(modelSlots, "", { capacity: 12, detail: "horde" }),
      blades: new Batch(modelSlots, "", { capacity: 24, detail: "horde" }),
      shooter: new Batch(modelSlots, "", { detail: "tiered" }),
      shots: new Batch(modelSlots, "", { capacity: 120, shadows: false }),
    };
    this.add(...Object.values(this.#batches));
  }

  reset() {
    for (const tracks of Object.values(this.#tracks)) tracks.clear();
  }

  /** @param {Frame} frame */
  take({ state, arrays }) {
    this.#state = state;
    for (const [name, tracks] of Object.entries(this.#tracks)) tracks.take(arrays[name], 3);
    const { orbit, returning, shooter } = state.weapons;
    const slot = (/** @type {Held | undefined} */ weapon) => slotOf(weapon?.evolution ?? weapon?.id ?? "");
    this.#batches.orbiters.slot = slot(orbit);
    this.#batches.blades.slot = slot(returning);
    this.#batches.shooter.slot = slot(shooter);
    this.#batches.shots.slot = this.#evolved[shooter.evolution ?? ""]?.shot ?? `shot:${shooter.id}`;
  }

  kick() {
    this.#recoil = 1;
  }

  /**
   * @param {Moment} moment
   * @param {{x: number, z: number}} hero
   */
  draw(moment, hero) {
    if (!this.#state) return;
    const { blend, seconds, floor } = moment;
    const { orbiters, blades, shots } = this.#batches;
    for (const batch of Object.values(this.#batches)) batch.begin();
    const { orbit, returning } = this.#state.weapons;

    for (const piece of this.#tracks.orbiters.glide(blend, seconds)) {
      const round = Math.atan2(piece.x - hero.x, piece.z - hero.z) + Math.PI / 2;
      if (this.#drawEvolved(orbiters, orbit, piece, round, moment)) continue;
      // A drawing lies on its back, with its top outwards.
      const yaw = Math.atan2(piece.x - hero.x, piece.z - hero.z) + (orbiters.model?.own?.drawn ? Math.PI : 0);
      orbiters.place(posed(piece.x, HEIGHT, piece.z, { yaw, size: popIn(piece.age * 3) }), {
        time: piece.age,
      });
      floor.mark("shadow", piece, 0.9, 0.35);
    }
    for (const piece of this.#tracks.blades.glide(blend, seconds)) {
      const heading = piece.moving ? piece.heading : piece.yaw;
      if (this.#drawEvolved(blades, returning, piece, heading, moment)) continue;
      blades.place(
        posed(piece.x, HEIGHT, piece.z, {
          yaw: piece.age * BLADE_SPIN + piece.id,
          size: popIn(0.2 + piece.age * 6),
        }),
      );
      floor.mark("shadow", piece, 0.9, 0.35);
    }
    for (const piece of this.#tracks.shots.glide(blend, seconds)) {
      const yaw = piece.moving ? piece.heading : this.#state.aim;
      shots.place(
        posed(piece.x, HEIGHT, piece.z, {
          yaw,
          roll: 0.3 * Math.sin(piece.age * 20),
          size: popIn(0.3 + piece.age * 8),
        }),
      );
    }
    this.#holdShooter(this.#state, hero, seconds);
    for (const batch of Object.values(this.#batches)) batch.end();
    this.#leaveTrails(this.#state, seconds);
  }

  /**
   * @param {Batch} batch
   * @param {Held | undefined} weapon
   * @param {Track} piece
   * @param {number} heading
   * @param {Moment} moment
   * @returns {boolean} false for a weapon that has not evolved
   */
  #drawEvolved(batch, weapon, piece, heading, { seconds, floor }) {
    if (!weapon?.evolution) return false;
    const pose = this.#evolved[weapon.evolution]?.pose ?? UPRIGHT;
    piece.yaw = turnTowards(piece.yaw, heading, 12 * seconds);
    const how = pose(piece, piece.yaw);
    how.size = (how.size ?? 1) * popIn(0.2 + piece.age * 5);
    batch.place(posed(piece.x, how.y, piece.z, how), { time: piece.age + piece.id, gait: 1 });
    floor.mark("shadow", piece, 1.3, 0.5);
    return true;
  }

  /**
   * It floats at the hero's shoulder, on the side of its target. An evolved one is a character,
   * and keeps to the left or the right, where its face shows.
   * @param {Frame["state"]} state
   * @param {{x: number, z: number}} hero
   * @param {number} seconds
   */
  #holdShooter({ aim, weapons, survived }, hero, seconds) {
    const { shooter } = this.#batches;
    const evolved = Boolean(weapons.shooter.evolution);
    const side = evolved ? Math.sign(Math.sin(aim)) * 1.7 : aim;
    this.#aim = turnTowards(this.#aim, side, (evolved ? 5 : 14) * seconds);
    this.#recoil *= Math.exp(-12 * seconds);
    const out = (evolved ? 2.6 : 1.75) - 0.35 * this.#recoil;
    const how = facingCamera(shooter.model, {
      yaw: evolved ? Math.sin(this.#aim) * 0.8 : this.#aim,
      lean: -0.35 * this.#recoil - (evolved ? 0.25 : 0),
      size: evolved ? 1.15 : 0.72,
      stretch: 1 + 0.25 * this.#recoil,
    });
    const [x, z] = [hero.x + Math.sin(this.#aim) * out, hero.z + Math.cos(this.#aim) * out];
    shooter.place(posed(x, evolved ? 2.6 : HEIGHT, z, how), { time: survived });
  }

  /**
   * @param {Frame["state"]} state
   * @param {number} seconds
   */
  #leaveTrails({ weapons }, seconds) {
    this.#sinceTrail += seconds;
    if (this.#sinceTrail < TRAIL_SECONDS) return;
    this.#sinceTrail = 0;
    const { orbiters, blades, shots } = this.#tracks;
    for (const [tracks, weapon] of /** @type {const} */ ([
      [orbiters, weapons.orbit],
      [blades, weapons.returning],
      [shots, weapons.shooter],
    ])) {
      const trail = weapon?.evolution ? this.#evolved[weapon.evolution]?.trail : TRAILS[weapon?.id ?? ""];
      if (trail)
        for (const { x, z } of tracks.values()) this.#particles.emit(trail, { x, y: HEIGHT - 0.2, z });
    }
  }
}
