import { ANY_ISLAND, catalogue, HIGH_TIDE } from "../catalogue.js";
import { sceneryOf } from "../drawing/code.js";
import { PRESETS } from "./effects/presets.js";
import { posterHeights, posterProps, posterShot, posterTanks, posterVent } from "./poster.js";

/** @import { Stance } from "../catalogue.js" */
/** @import { Shot } from "./camera/camera.js" */

const BREEZE = { x: 3, z: -1, speed: 3.2 };

/** The picture behind the menu: its poster, or an island that is being drawn. */
export class MenuScene {
  #time = 0;
  /** @type {number | undefined} */
  #saluting;
  #diorama;

  /** @param {import("./diorama.js").Diorama} diorama */
  constructor(diorama) {
    this.#diorama = diorama;
  }

  /** @param {number} seat whose tank fires a blank, once it has taken its place on the poster */
  salute(seat) {
    this.#saluting = seat;
  }

  /**
   * @param {import("../protocol.js").Setup} setup the menu's
   * @param {DOMRect} window
   * @param {number} seconds
   */
  drawPoster(setup, window, seconds) {
    const diorama = this.#diorama;
    const { island = ANY_ISLAND, rules } = setup;
    const kind = island === ANY_ISLAND ? catalogue.islands[0] : sceneryOf(island);
    const day = rules === HIGH_TIDE ? 0.9 : 0;
    diorama.island.flood({ sea: 0, nextSea: 0, day }, diorama.poster ? seconds : Infinity);
    if (kind !== diorama.poster) {
      diorama.poster = kind;
      diorama.plant(kind, posterHeights(kind), posterProps(kind), posterVent(kind));
    }
    this.#time += seconds;
    const tanks = posterTanks(setup, this.#time);
    this.#draw(tanks, Boolean(setup.colours), posterShot(tanks.length, this.#time), window, seconds);
  }

  /**
   * A drawn island, which rises out of the one before.
   * @param {import("../protocol.js").IslandPreview & {arrays: {heights: Float32Array}}} island
   * @param {Stance[]} tanks
   * @param {Shot} shot
   * @param {DOMRect} window
   * @param {number} seconds
   */
  drawRising(island, tanks, shot, window, seconds) {
    const diorama = this.#diorama;
    if (island !== diorama.poster) {
      const { heightMap } = diorama.island;
      const before = typeof diorama.poster === "object" && heightMap.heights.slice();
      diorama.poster = island;
      diorama.plant(island.scenery, island.arrays.heights, island.props);
      diorama.island.flood({ sea: 0, nextSea: 0, day: 0 }, Infinity);
      if (before) heightMap.riseFrom(before);
      else diorama.camera.cut();
    }
    this.#draw(tanks, false, shot, window, seconds);
  }

  /**
   * @param {Stance[]} tanks
   * @param {boolean} flagged
   * @param {Shot} shot
   * @param {DOMRect} window
   * @param {number} seconds
   */
  #draw(tanks, flagged, shot, window, seconds) {
    const diorama = this.#diorama;
    const { island, figures, effects, camera } = diorama;
    diorama.moveTanks(tanks, tanks, 1, seconds);
    if (this.#saluting !== undefined) {
      figures[this.#saluting].recoil();
      effects.play(PRESETS.muzzle, figures[this.#saluting].muzzle, 0.7);
      this.#saluting = undefined;
    }
    island.update(seconds);
    effects.draw(seconds, BREEZE, (pulse) => diorama.fume(pulse));
    camera.film(shot, window, seconds);
    diorama.render(flagged ? tanks : [], BREEZE, seconds);
  }
}
