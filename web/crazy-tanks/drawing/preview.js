import { Vector3 } from "three";
import { catalogue } from "../catalogue.js";
import { bearingOf } from "../scene/space.js";

/** @import { IslandPreview } from "../protocol.js" */

/** @typedef {IslandPreview & {arrays: {heights: Float32Array}}} Raised */

const TANKS = catalogue.tanks;
/** Of the pad, in metres. */
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((z) => new Vector3(104 * x, 0, 70 * z)));

/** The drawing as the rules raise it, drawn in place of the menu's island. */
export class Preview {
  /** Resolves when all that has been shown is raised. */
  settled = Promise.resolve();
  /** @type {Raised | undefined} */
  #raised;
  /** @type {import("../catalogue.js").Stance[]} */
  #tanks = [];
  /** @type {string | undefined} */
  #wanted;
  #time = 0;
  #game;
  #onRaised;

  /**
   * @param {import("../game.js").Game} game
   * @param {(code: string, raised: Raised) => void} onRaised
   */
  constructor(game, onRaised) {
    this.#game = game;
    this.#onRaised = onRaised;
  }

  /** @param {string} code of several that come while the rules are busy, only the last is raised */
  show(code) {
    this.#wanted = code;
    this.settled = this.settled.then(async () => {
      if (code !== this.#wanted) return;
      const raised = /** @type {Raised} */ (await this.#game.ask("island", { code, tanks: TANKS.length }));
      this.#raised = raised;
      this.#tanks = raised.starts.map(stance);
      this.#onRaised(code, raised);
    });
  }

  /**
   * @param {import("../scene/menu-scene.js").MenuScene} scene
   * @param {DOMRect} window
   * @param {number} seconds
   */
  draw(scene, window, seconds) {
    if (!this.#raised) return false;
    this.#time += seconds;
    const shot = { points: CORNERS, margin: 0, bearing: 7 * Math.sin(this.#time * 0.3), pitch: 47 };
    scene.drawRising(this.#raised, this.#tanks, shot, window, seconds);
    return true;
  }
}

/**
 * @param {import("../catalogue.js").Point} position
 * @param {number} seat
 * @returns {import("../catalogue.js").Stance}
 */
function stance(position, seat) {
  const { id: tank, colour } = TANKS[seat];
  const heading = bearingOf(new Vector3(...position).negate());
  return { tank, colour, position, normal: [0, 1, 0], heading, bearing: heading, elevation: 40 };
}
