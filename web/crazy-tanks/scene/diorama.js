import { NoToneMapping } from "three";
import { Quads } from "../../kit/effects/quads.js";
import { offerToLab } from "../../kit/session/staging.js";
import { viewOf } from "../../kit/stage/view.js";
import { MOST_TANKS } from "../catalogue.js";
import { Camera } from "./camera/camera.js";
import { Effects } from "./effects/effects.js";
import { PRESETS } from "./effects/presets.js";
import { Island, UNREFLECTED } from "./island.js";
import { direction } from "./space.js";
import { TankFigure } from "./tanks/tank.js";

/** @import { Stance } from "../catalogue.js" */

/** Metres from the camera. */
const FULL_DETAIL = { high: 130, low: 42, withoutGpu: 28 };
/** @type {import("../../kit/effects/particles.js").Burst} */
const UNSEEN = { shape: "chip", colours: ["#ffffff"], size: [0, 0], life: 0.3 };

/** What the menu and a match both show: an island with its tanks and effects, and the camera on it. */
export class Diorama {
  /** @type {string | object | undefined} the kind of island, or the drawing, that the menu has put here */
  poster;
  /** @type {import("../party/scene/party-scene.js").PartyScene | undefined} */
  party;
  #framesToRehearsal = 0;

  /**
   * @param {import("../../kit/stage/stage.js").Stage} stage
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   */
  constructor(stage, modelSlots, sounds) {
    stage.renderer.toneMapping = NoToneMapping;
    this.stage = stage;
    this.island = new Island(stage, modelSlots);
    this.camera = new Camera(stage.size, this.island);
    this.effects = new Effects(this.island, this.camera, sounds);
    /** By seat. */
    this.figures = Array.from({ length: MOST_TANKS }, () => new TankFigure(modelSlots));
    this.island.add(...this.figures, this.effects);
    this.camera.layers.enable(UNREFLECTED);
    offerToLab({ camera: this.camera, groundAt: (x, z) => this.island.heightMap.surface({ x, z }) });
  }

  /** Compiles the shaders of all that a match may show. */
  warm() {
    this.stage.warm(this.island, this.camera);
  }

  /**
   * A driver finishes a shader only when something is drawn with it, which would hold up the first shot and the
   * first blast. So the frame after the next draws a piece of every effect, too small to see.
   */
  rehearse() {
    this.#framesToRehearsal = 2;
  }

  clearEffects() {
    this.effects.reset();
    this.party?.reset();
  }

  /**
   * @param {string} kind
   * @param {Float32Array} heights
   * @param {import("../catalogue.js").Prop[]} props
   * @param {import("three").Vector3} [vent]
   * @param {Float32Array} [untouched]
   */
  plant(kind, heights, props, vent, untouched) {
    this.island.heightMap.reset(heights, untouched);
    this.island.dress(kind, vent);
    this.island.scenery.plant(props);
  }

  /**
   * @param {Stance[]} before
   * @param {Stance[]} tanks
   * @param {number} blend
   * @param {number} seconds
   */
  moveTanks(before, tanks, blend, seconds) {
    const { ground } = this.island;
    ground.hullCount.value = tanks.length;
    for (const [seat, figure] of this.figures.entries()) {
      figure.visible = seat < tanks.length;
      if (!figure.visible) continue;
      figure.move(before[seat], tanks[seat], blend, seconds);
      const { x, z } = direction(figure.heading);
      ground.hulls[seat].set(figure.place.x, figure.place.z, x, z);
    }
  }

  /** @param {number} pulse at which a volcano may smoke */
  fume(pulse) {
    const { vent, heightMap } = this.island;
    const alight = vent && heightMap.surface(vent) > Math.max(heightMap.sea, vent.y - 3);
    if (alight && pulse % 5 === 0) this.effects.play(PRESETS.fumes, vent);
  }

  /**
   * @param {Stance[]} flagged the tanks that fly a flag
   * @param {{x: number, z: number, speed: number}} wind
   * @param {number} seconds
   */
  render(flagged, wind, seconds) {
    const { camera, island } = this;
    const { tier, softwareOnly } = this.stage;
    // On High, what is out of the picture still shows in shadows and in the sea.
    const frustum = tier === "low" ? viewOf(camera) : undefined;
    const coarse = softwareOnly && tier === "low";
    const sight = { eye: camera.position, close: FULL_DETAIL[coarse ? "withoutGpu" : tier], frustum, coarse };
    for (const figure of this.figures) if (figure.visible) figure.draw(sight);
    this.party?.draw(flagged, wind, seconds);
    if (--this.#framesToRehearsal === 0) {
      island.traverse((part) => part instanceof Quads && part.put());
      this.effects.play({ bits: [UNSEEN] }, camera.subject);
    }
    island.scenery.move(seconds, wind);
    // A poster is seen too close for a picture of its ground.
    island.render(camera, sight, seconds, coarse && !this.poster);
  }
}
