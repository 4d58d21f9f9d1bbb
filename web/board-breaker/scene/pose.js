// How the character stands and where his hammer is. Only the way out along the arc is the rules' business.
import { catalogue } from "../catalogue.js";
import { HEAD_LENGTH } from "./hammer.js";
import { mix, smooth, unit } from "./pen.js";

/**
 * `x`, `y` and `tilt` are the hammer head's. `free` is the other hand.
 * @typedef {typeof READY} Pose
 */

// biome-ignore format: a table
const [READY, WOUND, LUNGE, CHEER] = [
  { lean: 0, crouch: 0, step: 0, handX: 222, handY: 322, freeX: 140, freeY: 340, x: 232, y: 240, tilt: 0.12 },
  { lean: -0.22, crouch: 11, step: 10, handX: 88, handY: 306, freeX: 204, freeY: 316, x: 62, y: 226, tilt: -0.36 },
  { lean: 0.42, crouch: 12, step: 22, handX: 246, handY: 312, freeX: 128, freeY: 312, x: 0, y: 0, tilt: 0.06 },
  { lean: -0.06, crouch: -3, step: 0, handX: 220, handY: 292, freeX: 112, freeY: 276, x: 234, y: 208, tilt: 0.18 },
];

/**
 * @param {Pose} from
 * @param {Pose} to
 * @param {number} share
 */
function between(from, to, share) {
  const keys = /** @type {(keyof Pose)[]} */ (Object.keys(from));
  return /** @type {Pose} */ (Object.fromEntries(keys.map((key) => [key, mix(from[key], to[key], share)])));
}

/**
 * Where the hammer's face is, between two of the arc's places.
 * @param {number} place
 */
export function onArc(place) {
  const [[x, y], [nextX, nextY]] = [Math.floor(place), Math.ceil(place)].map((index) => catalogue.arc[index]);
  return { x: mix(x, nextX, place % 1), y: mix(y, nextY, place % 1) };
}

export class Poser {
  #time = 0;
  #wound = 0;
  #cheer = 0;
  /** The pose from which this swing set out. */
  #before = READY;

  /**
   * @param {number} seconds
   * @param {{charge?: number, swing?: {place: number, back: number}, cheering: boolean}} doing
   * @returns {Pose}
   */
  pose(seconds, { charge, swing, cheering }) {
    this.#time += seconds;
    // Quick at first, then straining for the last of it. It is slow to let go, since a swing is on its way.
    const wanted = charge === undefined ? 0 : 1 - (1 - charge) ** 2;
    this.#wound = mix(wanted, this.#wound, Math.exp((charge === undefined ? -8 : -32) * seconds));
    this.#cheer = mix(Number(cheering && charge === undefined), this.#cheer, Math.exp(-14 * seconds));
    const rest = this.#rest(charge === 1);
    if (!swing || swing.back > 0) this.#before = rest;
    return swing ? this.#swinging(swing.place, swing.back, rest) : rest;
  }

  /** @param {boolean} straining */
  #rest(straining) {
    const pose = between(between(READY, CHEER, this.#cheer), WOUND, this.#wound);
    const overhead = Math.sin(Math.PI * this.#wound);
    const breath = Math.sin(this.#time * 2.6) + 3 * this.#cheer * Math.sin(this.#time * 16);
    const tremble = straining ? Math.sin(this.#time * 62) : 0;
    pose.crouch += 1.3 * breath + 0.5 * tremble;
    pose.handY += 1.8 * breath - 20 * overhead;
    pose.y += 2.2 * breath - 28 * overhead;
    pose.x += 1.6 * tremble;
    pose.tilt += 0.035 * tremble;
    return pose;
  }

  /**
   * @param {number} place
   * @param {number} back
   * @param {Pose} rest
   */
  #swinging(place, back, rest) {
    const out = place / (catalogue.arc.length - 1);
    const pose = between(this.#before, LUNGE, smooth(out * 1.5));
    pose.handY -= 38 * Math.sin(Math.PI * smooth(out * 1.5));
    const face = onArc(place);
    const joined = smooth(out * 3);
    pose.x = mix(this.#before.x, face.x - HEAD_LENGTH / 2, joined);
    pose.y = mix(this.#before.y, face.y, joined);
    if (back === 0) return pose;

    // The head rebounds upwards while the handle snaps shut.
    const home = between(pose, rest, smooth(back));
    const bounce = Math.sin(Math.PI * unit(back));
    home.y -= 46 * bounce;
    home.tilt -= 0.45 * bounce;
    return home;
  }
}
