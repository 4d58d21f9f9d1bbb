import {
  ACESFilmicToneMapping,
  Color,
  Mesh,
  MeshBasicMaterial,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { Loop } from "../../kit/session/loop.js";
import { applyTier } from "../../kit/stage/tiers.js";
import { el } from "../../kit/ui/dom.js";
import { catalogue } from "../catalogue.js";
import { Areas } from "../night/scene/areas/areas.js";
import { PatchQuads } from "../night/scene/desk/patch-quads.js";
import { Patches } from "../night/scene/desk/patches.js";
import { NIGHT_REACTIONS } from "../night/scene/effects/reactions.js";
import { Signs } from "../night/scene/effects/signs.js";
import { Strikes } from "../night/scene/effects/strikes.js";
import { nightLook } from "../night/scene/enemies/looks.js";
import { Poses } from "../night/scene/enemies/poses.js";
import { Statuses } from "../night/scene/enemies/statuses.js";
import { Battle } from "../scene/battle.js";
import { Camera, SLOPE } from "../scene/camera.js";
import { Crystals } from "../scene/layers/crystals.js";
import { Hero } from "../scene/layers/hero.js";
import { Hits } from "../scene/layers/hits.js";
import { Horde } from "../scene/layers/horde.js";
import { reactions } from "../scene/layers/reactions.js";
import { Weapons } from "../scene/layers/weapons.js";

/** @import { Frame } from "../catalogue.js" */
/** @import { Demo } from "../protocol.js" */

/** The least that it shows of the mat, each way from the middle. */
const VIEW = { height: 5.4, width: 8 };
const MIDDLE = new Vector3(0, 0.8, 0);
const PITCH = 0.7;
const CENTRED = new Vector2();
const MOST_PIXEL_RATIO = 2;
/** Later rounds are silent, so that a player can think. */
const ROUNDS_HEARD = 2;

/** Plays the rules' demo of a power round and round, with a battle's own layers, on a canvas of its own. */
export class DemoScene {
  canvas = el("canvas", { role: "img", "data-label": "power.demo" });
  #renderer = new WebGLRenderer({ canvas: this.canvas, antialias: true });
  #scene = new Scene();
  #size = new Vector2();
  #camera = new Camera(this.#size);
  #loop = new Loop((seconds) => this.#draw(seconds));
  /** @type {Demo | undefined} */
  #demo;
  #time = 0;
  #taken = 0;
  #round = 0;
  #battle;
  #onFrame;

  /**
   * @param {import("../game.js").Game} game
   * @param {(frame: Frame) => void} onFrame
   */
  constructor({ modelSlots, sounds, world }, onFrame) {
    this.#onFrame = onFrame;
    /** @type {import("../../kit/sound/sounds.js").Sounds["play"]} */
    const play = (...sound) => (this.#round < ROUNDS_HEARD ? sounds.play(...sound) : undefined);
    this.#battle = new Battle(modelSlots, this.#camera, /** @type {typeof sounds} */ ({ play }), layersOf);
    const mat = new Mesh(
      world.mat.geometry,
      new MeshBasicMaterial({ map: world.mat.sharp, toneMapped: false }),
    );
    this.#scene.background = new Color("#162545");
    this.#scene.add(mat, this.#battle);
    this.#renderer.toneMapping = ACESFilmicToneMapping;
  }

  /** @param {Demo} [demo] none stops it */
  show(demo) {
    this.#demo = demo;
    this.#time = this.#taken = this.#round = 0;
    if (demo) this.#loop.start();
    else this.#loop.stop();
  }

  /** @param {number} seconds */
  #draw(seconds) {
    if (!this.#demo) return;
    const blend = this.#advance(this.#demo, seconds);
    this.#fit();
    const { x, y } = this.#size;
    this.#camera.glide(MIDDLE, Math.max(VIEW.height, (VIEW.width * y) / x) / SLOPE, PITCH, CENTRED, seconds);
    this.#battle.draw(seconds, blend);
    // Low's materials need no lights, and are quick to compile a second time.
    applyTier(this.#scene, "low");
    this.#renderer.render(this.#scene, this.#camera);
  }

  /**
   * @param {Demo} demo
   * @param {number} seconds
   * @returns {number} how far the picture is towards the last frame taken
   */
  #advance({ setup, frames }, seconds) {
    const step = frames[0].time;
    this.#time += seconds;
    if (this.#taken === frames.length) {
      this.#time = this.#taken = 0;
      this.#round++;
    }
    for (; this.#taken < frames.length && this.#taken * step <= this.#time; this.#taken++) {
      const cut = this.#taken === 0 && { cut: true, config: { setup }, catalogue };
      const frame = /** @type {Frame} */ (
        /** @type {unknown} */ ({ ...frames[this.#taken], tick: step, ...cut })
      );
      this.#battle.take(frame);
      this.#onFrame(frame);
    }
    return Math.min(1, this.#time / step - this.#taken + 1);
  }

  #fit() {
    const [width, height] = [this.canvas.clientWidth || 1, this.canvas.clientHeight || 1];
    if (this.#size.x === width && this.#size.y === height) return;
    this.#size.set(width, height);
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, MOST_PIXEL_RATIO));
  }
}

/** @param {Battle} battle */
function layersOf(battle) {
  const signs = battle.refill(new Signs());
  const areas = battle.refill(new Areas());
  const poses = new Poses(battle, signs);
  const statuses = new Statuses(battle, signs, poses);
  return [
    new Hero(battle, { shadows: false, pointerSize: 0 }),
    new Weapons(battle),
    reactions(battle, NIGHT_REACTIONS),
    poses,
    statuses,
    new Horde(battle, nightLook, [poses, statuses]),
    new Crystals(battle),
    new Patches(battle, battle.refill(new PatchQuads())),
    new Strikes(battle, areas),
    new Hits(battle),
  ];
}
