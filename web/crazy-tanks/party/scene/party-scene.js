import { Group } from "three";
import { VOLLEY } from "../../catalogue.js";
import { above, bearingOf, direction, swing, vector } from "../../scene/space.js";
import { Flags } from "./flags.js";
import { Streamers } from "./streamers.js";

/** @import { Stance, State } from "../../catalogue.js" */

/** Metres above the ground, which keeps a track out of it. */
const LIFT = 1.5;
const TRACK = { gap: 2.5, lingers: 0.8, girth: 1.5 };
const TRAIL = { gap: 6, lingers: 0.2, girth: 1 };
/** A ring is left where a tank set out from. */
const RING = { radius: 4.5, corners: 14, style: { ...TRACK, gap: 0, lingers: 2.4, girth: 0.8 } };
/** A streamer's width is this many pixels, or this many metres if that is more. */
const WIDTH = { pixels: 8, metres: 1.4 };

/** What a party adds to the island: flags, and the streamers of a volley. */
export class PartyScene extends Group {
  #flags = new Flags();
  #streamers = new Streamers();
  #world;

  /** @param {import("../../scene/world.js").World} world */
  constructor(world) {
    super();
    this.#world = world;
    this.add(this.#flags, this.#streamers);
  }

  reset() {
    this.#streamers.reset();
  }

  /**
   * @param {import("../../catalogue.js").Happening} event
   * @param {State} state
   */
  note({ kind, moves }, { tanks, round }) {
    if (kind !== "reveal") return;
    for (const { seat, start, stop } of moves) {
      if (vector(start).distanceTo(vector(stop)) < 1) continue;
      for (let corner = 0; corner <= RING.corners; corner++) {
        const point = direction((360 * corner) / RING.corners)
          .multiplyScalar(RING.radius)
          .add(vector(start));
        point.y = Math.max(start[1], this.#world.heightMap.surface(point)) + LIFT;
        this.#streamers.extend(`ring ${seat} of ${round}`, tanks[seat].colour, point, RING.style);
      }
    }
  }

  /**
   * @param {State} state
   * @param {import("../../scene/tanks/shells.js").Drawn[]} shells
   */
  trace({ turns, phase, tanks, round }, shells) {
    if (turns !== VOLLEY) return;
    if (phase === "reveal" || phase === "windup") {
      for (const [seat, { colour }] of tanks.entries())
        this.#streamers.extend(
          `tank ${seat} of ${round}`,
          colour,
          above(this.#world.figures[seat].place, LIFT),
          TRACK,
        );
    }
    // A cluster's five bomblets would make a thicket.
    for (const { id, seat, ammo, place } of shells)
      if (ammo !== "bomblet")
        this.#streamers.extend(`shell ${id} of ${round}`, tanks[seat].colour, place, TRAIL);
  }

  /**
   * @param {Stance[]} tanks those that fly a flag
   * @param {{x: number, z: number}} wind
   * @param {number} seconds
   */
  draw(tanks, wind, seconds) {
    const { camera, figures } = this.#world;
    this.#flags.draw(tanks, figures, swing(camera.bearing, bearingOf(wind)) < 0 ? -1 : 1, seconds);
    this.#streamers.draw(Math.max(WIDTH.metres, WIDTH.pixels * camera.metresAPixel), seconds);
  }
}
