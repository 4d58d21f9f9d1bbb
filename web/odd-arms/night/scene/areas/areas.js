import { Group } from "three";
import { Fills } from "./fills.js";
import { Rims } from "./rims.js";
import { Streaks } from "./streaks.js";

/** @import { AreaQuads } from "./area-quads.js" */

/**
 * Warnings of every shape, the flash when one strikes, and lightning. Without a GPU every pixel works through
 * every branch of its shader, so each kind has a small one of its own, and covers only what shows.
 */
export class Areas extends Group {
  matrixAutoUpdate = false;
  #kinds = [new Fills(), new Rims(), new Streaks()];
  /** @type {Record<string, AreaQuads>} */
  #byStyle = Object.fromEntries(this.#kinds.flatMap((kind) => kind.styles.map((style) => [style, kind])));

  constructor() {
    super();
    this.add(...this.#kinds);
  }

  begin() {
    for (const kind of this.#kinds) kind.begin();
  }

  /**
   * @param {"danger" | "strike" | "rim" | "harmless" | "bolt" | "slash" | "gust"} style the last three are for lines
   * @param {import("../../../protocol.js").Area & {height?: number}} area
   * @param {number} progress
   */
  show(style, area, progress) {
    this.#byStyle[style].show(style, area, progress);
  }
}
