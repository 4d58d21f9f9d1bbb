import { Euler, Matrix4, Quaternion, Vector3 } from "three";

const matrix = new Matrix4();
const place = new Vector3();
const angles = new Euler(0, 0, 0, "YXZ");
const turn = new Quaternion();
const scale = new Vector3();

/** How one copy of a toy stands and moves. A layer keeps one and rewrites it for each copy, so drawing makes no garbage. */
export class Stance {
  x = 0;
  y = 0;
  z = 0;
  yaw = 0;
  /** Tips it forwards. */
  lean = 0;
  roll = 0;
  size = 1;
  /** Makes it taller at the same volume. */
  stretch = 1;
  time = 0;
  gait = 0;
  flash = 0;
  /** @type {import("three").Color | undefined} */
  tint;

  /** Begins anew: upright, still, and in its own size and colours. */
  at(x = 0, y = 0, z = 0) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.yaw = this.lean = this.roll = this.time = this.gait = this.flash = 0;
    this.size = this.stretch = 1;
    this.tint = undefined;
    return this;
  }

  /** @param {{x: number, z: number}} spot as `at`, over a place on the mat */
  on(spot, y = 0) {
    return this.at(spot.x, y, spot.z);
  }

  /**
   * @param {number} heading
   * @param {number} distance
   */
  moved(heading, distance) {
    this.x += distance * Math.sin(heading);
    this.z += distance * Math.cos(heading);
    return this;
  }

  turned(yaw = 0, lean = 0, roll = 0) {
    this.yaw = yaw;
    this.lean = lean;
    this.roll = roll;
    return this;
  }

  sized(size = 1, stretch = 1) {
    this.size = size;
    this.stretch = stretch;
    return this;
  }

  playing(time = 0, gait = 0) {
    this.time = time;
    this.gait = gait;
    return this;
  }

  /** @param {import("three").Color | undefined} tint */
  tinted(tint) {
    this.tint = tint;
    return this;
  }

  /** Every stance gives the same object. */
  get matrix() {
    const girth = this.size / Math.sqrt(this.stretch);
    turn.setFromEuler(angles.set(this.lean, this.yaw, this.roll));
    return matrix.compose(
      place.set(this.x, this.y, this.z),
      turn,
      scale.set(girth, this.size * this.stretch, girth),
    );
  }

  /** @param {import("../../../kit/models/batch.js").Batch} batch */
  placeIn(batch) {
    return batch.place(this.matrix, this);
  }
}

/**
 * Grows from 0 to 1 with a little overshoot, as `t` goes from 0 to 1.
 * @param {number} t
 */
export function popIn(t) {
  const left = Math.min(t, 1) - 1;
  return Math.max(0.01, 1 + left * left * (2.7 * left + 1.7));
}

/**
 * Eases an angle towards another, the short way round.
 * @param {number} from
 * @param {number} to
 * @param {number} amount from 0 to 1
 */
export function turnTowards(from, to, amount) {
  return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * Math.min(1, amount);
}
