import { Matrix4 } from "three";
import { PATCH_ROW } from "../../../layouts.js";
import { popIn, Stance } from "../../../scene/figures/stance.js";
import { WISPS } from "../effects/bursts.js";
import { CLOUD_HEIGHT, UFO_HEIGHT } from "../hero/evolutions.js";

/** @import { Battle, Moment } from "../../../scene/battle.js" */
/** @import { Track } from "../../../scene/tracks.js" */

const FLAMES = 7;
const TACKS = 3;

const stance = new Stance();
const beam = new Matrix4();

/** Puddles, clouds and embers, and what stands on or hangs over some of them. */
export class Patches {
  /** @type {import("../../../protocol.js").PatchLook[]} in the order of the run's own catalogue */
  #types = [];
  #battle;
  #puddles;
  #tracks;
  #batches;

  /**
   * @param {Battle} battle
   * @param {import("./patch-quads.js").PatchQuads} puddles
   */
  constructor(battle, puddles) {
    this.#battle = battle;
    this.#puddles = puddles;
    this.#tracks = battle.track("patches", PATCH_ROW);
    const small = battle.figures({ capacity: 96, shadows: false, cutOut: true });
    const large = battle.figures({ shadows: false });
    const [flame, tack] = [small.of("flame"), small.of("tack")];
    const [beam, lens] = [large.of("beam"), large.of("trinket:magnifier")];
    this.#batches = { flame, tack, beam, lens };
  }

  /** @param {import("../../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    this.#types = catalogue.patches;
  }

  /** @param {Moment} moment */
  draw({ fighting }) {
    if (!fighting) return;
    for (const patch of this.#tracks.all) {
      if (!this.#battle.camera.sees(patch)) continue;
      const { name } = this.#types[patch.read(PATCH_ROW.kind)];
      const size = Math.min(popIn(0.2 + patch.age * 5), (1 - patch.read(PATCH_ROW.progress)) * 10, 1.1);
      const radius = Math.max(0.1, patch.read(PATCH_ROW.radius) * size);
      this.#puddles.show(name, patch, radius);
      this.#decorate(name, patch, radius, size);
    }
  }

  /** @type {(name: string, patch: Track, radius: number, size: number) => void} */
  #decorate(name, patch, radius, size) {
    const { effects } = this.#battle;
    const batches = this.#batches;
    const { x, z, serial, age } = patch;
    switch (name) {
      case "embers":
        for (let flame = 0; flame < FLAMES; flame++) {
          stance
            .on(patch)
            .moved(serial + flame * 2.4, radius * 0.88 * Math.sqrt((flame + 0.5) / FLAMES))
            .turned(0, 0, 0.15 * Math.sin(age * 9 + flame))
            .sized(size, 1 + 0.25 * Math.sin(age * 13 + flame * 4))
            .placeIn(batches.flame);
        }
        break;
      case "tacks":
        for (let tack = 0; tack < TACKS; tack++)
          stance
            .on(patch)
            .moved(serial + tack * 2.1, radius * 0.55)
            .sized(size)
            .placeIn(batches.tack);
        break;
      case "bath":
        effects.trickle(WISPS.steam, patch, 0.2, 6, radius / 3);
        break;
      case "sunspot":
        stance
          .at(x - 0.6, 4.6, z)
          .turned(0, -0.9)
          .sized(1.7)
          .playing(age)
          .placeIn(batches.lens);
        effects.trickle(WISPS.flame, patch, 0.4, 14);
        break;
      case "storm":
        effects.trickle(WISPS.cloud, patch, CLOUD_HEIGHT, 14);
        effects.trickle(WISPS.rain, patch, CLOUD_HEIGHT - 1.5, 14);
        break;
      case "tractor-beam":
        batches.beam.place(beam.makeScale(radius, UFO_HEIGHT, radius).setPosition(x, 0, z));
    }
  }
}
