/** @import { Area, Tell } from "../../../protocol.js" */

const GUSTS = 12;

/** @type {Area} */
const gust = { shape: "line", x: 0, z: 0, radius: 2.5, angle: 0, width: 0.4 };

/** Where each attack is about to land. */
export class Warnings {
  #areas;
  #signs;

  /**
   * @param {import("../areas/areas.js").Areas} areas
   * @param {import("./signs.js").Signs} signs
   */
  constructor(areas, signs) {
    this.#areas = areas;
    this.#signs = signs;
  }

  /** @param {import("../../../scene/battle.js").Moment} moment */
  draw({ state, fighting }) {
    if (!fighting) return;
    for (const tell of state.warnings) {
      const { source, harmful, progress } = tell;
      this.#areas.show(harmful ? "danger" : "harmless", tell, progress);
      // Dominoes mark their own way, and so many rims would only be a tangle.
      if (harmful && source !== "dominoes") this.#areas.show("rim", tell, progress);
      if (source === "juggle")
        this.#signs.show("ball", tell, 0.8 + 13 * (1 - progress * progress), 1.1, 6 * progress);
      if (source === "suck") this.#drawSuction(tell);
    }
  }

  /** @param {Tell} tell */
  #drawSuction({ x, z, radius, angle, width, progress }) {
    for (let index = 0; index < GUSTS; index++) {
      const out = 2 + (radius - 4.5) * (1 - ((4 * progress + index * 0.618) % 1));
      gust.angle = angle + width * ((index + 0.5) / GUSTS - 0.5);
      gust.x = x + out * Math.sin(gust.angle);
      gust.z = z + out * Math.cos(gust.angle);
      this.#areas.show("gust", gust, 0.7);
    }
  }
}
