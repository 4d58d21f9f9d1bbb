/** One thing in the battle, followed from frame to frame by its serial number. */
export class Track {
  x = 0;
  z = 0;
  fromX = 0;
  fromZ = 0;
  toX = 0;
  toZ = 0;
  /** The row's further numbers, if it has them. */
  kind = 0;
  /** A facing or a radius. */
  measure = 0;
  progress = 0;
  /** Where its figure looks, for one that turns smoothly. */
  yaw = 0;
  /** Seconds on screen. */
  age = 0;
  /** Its age when it was last hit. */
  hitAt = -Infinity;
  /** The frame that last listed it. */
  seen = 0;

  /** @param {number} id */
  constructor(id) {
    this.id = id;
  }

  get moving() {
    return this.toX !== this.fromX || this.toZ !== this.fromZ;
  }

  get heading() {
    return Math.atan2(this.toX - this.fromX, this.toZ - this.fromZ);
  }
}

/**
 * The rows of one of the rules' arrays, as things that glide between frames.
 * @extends {Map<number, Track>}
 */
export class Tracks extends Map {
  #frame = 0;

  /**
   * @param {Float32Array} rows id, x, z and perhaps kind, measure and progress
   * @param {3 | 4 | 6} stride
   */
  take(rows, stride) {
    this.#frame++;
    for (let row = 0; row < rows.length; row += stride) {
      // A map finds an integer far sooner than the same number as a float.
      const id = rows[row] | 0;
      const known = this.get(id);
      const track = known ?? new Track(id);
      track.fromX = known ? track.toX : rows[row + 1];
      track.fromZ = known ? track.toZ : rows[row + 2];
      track.toX = rows[row + 1];
      track.toZ = rows[row + 2];
      if (stride > 3) track.kind = rows[row + 3];
      if (stride > 4) {
        track.measure = rows[row + 4];
        track.progress = rows[row + 5];
      }
      track.seen = this.#frame;
      if (!known) this.set(track.id, track);
    }
    for (const track of this.values()) if (track.seen !== this.#frame) this.delete(track.id);
  }

  /**
   * @param {number} blend
   * @param {number} seconds
   */
  glide(blend, seconds) {
    for (const track of this.values()) {
      track.x = track.fromX + (track.toX - track.fromX) * blend;
      track.z = track.fromZ + (track.toZ - track.fromZ) * blend;
      track.age += seconds;
    }
    return this.values();
  }
}
