import { above, swing, vector } from "../space.js";

/** @import { Vector3 } from "three" */
/** @import { Happening, State } from "../../catalogue.js" */

const GRAVITY = 9.81;
/** Metres over a tank that are kept in the picture. */
const HEADROOM = { tag: 14, banner: 32 };
/** Degrees off the island's axis at which the camera begins, and how many it then drifts each second. */
const SWEEP = { from: -16, rate: 4 };
/** Degrees downwards. A flight is seen from low, against the sky. A tall screen has room for the island's length. */
const PITCH = { wide: { map: 36, flight: 13, blasts: 22 }, upright: { map: 48, flight: 38, blasts: 46 } };

/** One unbroken shot of a volley, which holds every tank, every shell and every blast. */
export class VolleyShots {
  /** @type {Vector3[]} where the tanks set out from, and where they will stop */
  #moves = [];
  /** @type {number | undefined} the way in which the camera looks along or across the island */
  #axis;
  #drift = 0;

  /** @param {Happening} event */
  note({ kind, moves }) {
    if (kind === "reveal") this.#moves = moves.flatMap(({ start, stop }) => [vector(start), vector(stop)]);
    if (kind !== "turn" && kind !== "volley") return;
    this.#moves = [];
    this.#axis = undefined;
    this.#drift = 0;
  }

  /**
   * @param {State} state
   * @param {{blasts: Vector3[], upright: boolean, bearing: number}} stage `bearing` is the camera's just now
   * @param {number} seconds
   * @returns {import("./camera.js").Shot}
   */
  shot({ phase, tanks, shells }, { blasts, upright, bearing }, seconds) {
    const along = upright ? 90 : 0;
    // Whichever of the two sides is the shorter way round.
    this.#axis ??= Math.abs(swing(bearing, along)) <= 90 ? along : along + 180;
    const planning = phase === "waiting" || phase === "reveal";
    if (!planning) this.#drift += SWEEP.rate * seconds;
    const places = [
      ...tanks.filter(({ fate }) => !fate).map(({ position }) => vector(position)),
      ...this.#moves,
    ];
    const flying = shells.flatMap(({ position, velocity }) => {
      // The camera is already where a shell will be, so that none outruns it.
      const ahead = vector(position).addScaledVector(vector(velocity).setY(0), 0.6);
      return [vector(position), above(ahead, Math.max(0, velocity[1]) ** 2 / (2 * GRAVITY))];
    });
    const pitch = PITCH[upright ? "upright" : "wide"];
    return {
      points: [
        ...places,
        ...places.map((place) => above(place, planning ? HEADROOM.banner : HEADROOM.tag)),
        ...flying,
        ...blasts,
      ],
      // On a narrow screen a cloud may touch the sides, so that the island stays large.
      margin: upright && blasts.length > 0 ? 3 : 8,
      bearing: this.#axis + SWEEP.from + this.#drift,
      pitch: planning ? pitch.map : blasts.length > 0 ? pitch.blasts : pitch.flight,
      pace: planning ? 6 : shells.length > 0 ? 4 : 2,
    };
  }
}
