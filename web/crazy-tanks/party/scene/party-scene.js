import { Group } from "three";
import { VOLLEY } from "../../catalogue.js";
import { above, bearingOf, swing } from "../../scene/space.js";
import { Flags } from "./flags.js";
import { Streamers } from "./streamers.js";

/** @import { Stance, State } from "../../catalogue.js" */

const TRACK = { gap: 2.5, lingers: 0.6 };
const TRAIL = { gap: 6, lingers: 0.2 };
/** A streamer's width is this many pixels, or this many metres if that is more. */
const WIDTH = { pixels: 6, metres: 1.1 };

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
   * @param {State} state
   * @param {import("../../scene/tanks/shells.js").Drawn[]} shells
   */
  trace({ turns, phase, tanks, round }, shells) {
    if (turns !== VOLLEY) return;
    if (phase === "reveal" || phase === "windup") {
      for (const [seat, { colour }] of tanks.entries())
        this.#streamers.extend(`tank ${seat}`, colour, above(this.#world.figures[seat].place, 1.5), TRACK);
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
