import { turnTowards } from "./figures/stance.js";

/** The age of what a cut finds already there, by which every figure has finished arriving. */
const SETTLED = 5;

/** One thing in the battle, followed from frame to frame by its serial number. */
export class Track {
  x = 0;
  z = 0;
  fromX = 0;
  fromZ = 0;
  toX = 0;
  toZ = 0;
  /** Seconds on screen. */
  age = 0;
  /** Its age when it was last hit. */
  hitAt = -Infinity;
  /** Where its row begins in `rows`. */
  row = 0;
  #yaw = NaN;

  /**
   * @param {number} serial
   * @param {Float32Array} rows the array that last listed it
   */
  constructor(serial, rows) {
    this.serial = serial;
    this.rows = rows;
  }

  get moving() {
    return this.toX !== this.fromX || this.toZ !== this.fromZ;
  }

  /** The way that it moves, or else the way that it last looked. */
  get heading() {
    return this.moving ? Math.atan2(this.toX - this.fromX, this.toZ - this.fromZ) : this.#yaw || 0;
  }

  /** @param {number} field its offset in the array's layout */
  read(field) {
    return this.rows[this.row + field];
  }

  /**
   * Where its figure looks, for one that turns smoothly. The first call goes straight there.
   * @param {number} yaw
   * @param {number} amount from 0 to 1
   */
  turn(yaw, amount) {
    this.#yaw = Number.isNaN(this.#yaw) ? yaw : turnTowards(this.#yaw, yaw, amount);
    return this.#yaw;
  }
}

/** A layer that keeps the rows of one of the rules' arrays, as things that glide between frames. */
export class Tracks {
  /** @type {Track[]} */
  all = [];
  /** @type {Map<number, Track>} */
  #bySerial = new Map();
  #time = NaN;
  #array;
  #layout;

  /**
   * @param {string} array its name in a frame
   * @param {{stride: number, serial: number, x: number, z: number}} layout
   */
  constructor(array, layout) {
    this.#array = array;
    this.#layout = layout;
  }

  /** @param {number} serial */
  get(serial) {
    return this.#bySerial.get(serial);
  }

  begin() {
    this.keep(() => false);
    this.#time = NaN;
  }

  /** @param {import("../catalogue.js").Frame} frame */
  take({ arrays, time, cut }) {
    // A fast screen gets the same tick more than once.
    if (time === this.#time) return;
    this.#time = time;
    const rows = arrays[this.#array];
    const { stride, serial, x, z } = this.#layout;
    for (let row = 0; row < rows.length; row += stride) {
      // A map finds an integer far sooner than the same number as a float.
      const known = this.#bySerial.get(rows[row + serial] | 0);
      const track = known ?? this.#add(new Track(rows[row + serial] | 0, rows), cut);
      track.fromX = known ? track.toX : rows[row + x];
      track.fromZ = known ? track.toZ : rows[row + z];
      track.toX = rows[row + x];
      track.toZ = rows[row + z];
      track.rows = rows;
      track.row = row;
    }
    if (this.all.length * stride > rows.length) this.keep((track) => track.rows === rows);
  }

  /** @param {import("./battle.js").Moment} moment */
  draw({ blend, seconds }) {
    for (const track of this.all) {
      track.x = track.fromX + (track.toX - track.fromX) * blend;
      track.z = track.fromZ + (track.toZ - track.fromZ) * blend;
      track.age += seconds;
    }
  }

  /** @param {(track: Track) => boolean} wanted */
  keep(wanted) {
    let kept = 0;
    for (const track of this.all) {
      if (wanted(track)) this.all[kept++] = track;
      else this.#bySerial.delete(track.serial);
    }
    this.all.length = kept;
  }

  /**
   * @param {Track} track
   * @param {boolean} settled
   */
  #add(track, settled) {
    if (settled) track.age = SETTLED;
    this.#bySerial.set(track.serial, track);
    this.all.push(track);
    return track;
  }
}
