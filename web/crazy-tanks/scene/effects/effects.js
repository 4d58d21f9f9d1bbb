import { Group } from "three";
import { Particles } from "../../../kit/effects/particles.js";
import { VOLLEY } from "../../catalogue.js";
import { above, direction, vector } from "../space.js";
import { COATS } from "../tanks/tank.js";
import { BLASTS } from "./blasts.js";
import { dyed, Mushrooms } from "./cataclysm.js";
import { PRESETS } from "./presets.js";
import { Puffs } from "./puffs.js";
import { thinned } from "./recipes.js";
import { Shockwaves } from "./shockwaves.js";
import { Spouts } from "./spouts.js";

/** @import { Vector3 } from "three" */
/** @import { Happening, State } from "../../catalogue.js" */

/** How often lasting things, such as flames and smoke, put out more. */
const PULSE = 0.09;
const FLAMES_A_PULSE = 4;
/** A volley's bursts share as many pieces as so many whole ones have. */
const FULL_BURSTS = { high: 3.5, low: 1.8 };

/** Turns what happens into fire, smoke, sound and shake. */
export class Effects extends Group {
  #particles = new Particles(900);
  /** Multiplies the pitch of every sound. */
  pitch = 1;
  #spouts = new Spouts();
  #shockwaves = new Shockwaves();
  #pulses = 0;
  /** The share of its puffs and sparks that a burst gets. */
  #density = 1;
  #heightMap;
  #sea;
  #camera;
  #sounds;

  /**
   * @param {import("../island.js").Island} island
   * @param {import("../camera/camera.js").Camera} camera
   * @param {import("../../../kit/sound/sounds.js").Sounds} sounds
   */
  constructor({ heightMap, sea }, camera, sounds) {
    super();
    this.#heightMap = heightMap;
    this.#sea = sea;
    this.#camera = camera;
    this.#sounds = sounds;
    this.puffs = new Puffs(camera);
    this.mushrooms = new Mushrooms(this, camera);
    this.add(this.puffs, this.#spouts, this.#particles, this.#shockwaves);
  }

  reset() {
    this.mushrooms.reset();
    this.puffs.reset();
    this.#spouts.reset();
    this.#shockwaves.reset();
    this.#particles.reset();
  }

  /**
   * @param {number} shots that have left together
   * @param {keyof typeof FULL_BURSTS} tier
   */
  shareAmong(shots, tier) {
    this.#density = Math.min(1, FULL_BURSTS[tier] / shots);
  }

  /**
   * @param {import("./recipes.js").Recipe} recipe
   * @param {Vector3} at
   * @param {number} [scale]
   * @param {Vector3} [carry]
   */
  play({ clouds = [], rings = [], bits, sound, pitch = 1, shake = 0 }, at, scale = 1, carry = undefined) {
    this.puffs.emit(clouds, at, scale, carry);
    this.#shockwaves.send(rings, above(at, 0.8), scale);
    if (bits) this.#particles.emit(bits, above(at, 0.8), scale);
    this.#camera.shake.jolt(shake);
    if (sound) this.#sounds.play(sound, { pitch: pitch * this.pitch });
  }

  /**
   * @param {Happening} event
   * @param {State} state
   */
  show(event, { tanks, turns }) {
    if (event.kind === "tide" || event.kind === "drop") this.#sounds.play(event.kind);
    if (!event.position) return;
    const at = vector(event.position);
    const afloat = at.clone().setY(Math.max(this.#heightMap.sea, at.y));
    const { kind } = event;
    if (kind === "blast") this.#blast(event, at, turns === VOLLEY ? tanks[event.by].colour : undefined);
    else if (kind === "launch") this.play(PRESETS.muzzle, at, 1, vector(event.direction).multiplyScalar(3));
    else if (["split", "repair", "jump", "shielded"].includes(kind)) this.play(PRESETS[kind], at);
    else if (kind === "pickup")
      this.play({ ...PRESETS.repair, sound: event.tool === "shield" ? "shield" : "pickup" }, at);
    else if (kind === "damage" && event.direct) this.play(PRESETS.directHit, above(at, 4));
    else if (kind === "destroyed" && tanks[event.seat].tank === "target")
      this.play({ ...PRESETS.firework, sound: "target" }, above(afloat, 5));
    else if (kind === "destroyed") {
      this.play(PRESETS[event.fate], afloat);
      if (event.fate === "drowned") this.#sea.ripple(at, 30);
    } else if (kind === "thud" && event.water) this.#splash(afloat, 7);
    else if (kind === "thud" || kind === "bump") this.play(PRESETS.thud, afloat);
    else if (kind === "prop" && event.change !== "dropped") this.play(PRESETS[event.slot], at);
    else if (kind === "fire-out" && event.doused) this.play(PRESETS.steam, afloat);
    else if (kind === "ignite") this.#sounds.play("fire");
  }

  /**
   * @param {number} seconds
   * @param {{x: number, z: number}} wind
   * @param {(pulse: number) => void} onPulse
   */
  draw(seconds, wind, onPulse) {
    const last = Math.floor(this.#pulses);
    this.#pulses += seconds / PULSE;
    for (let pulse = last + 1; pulse <= this.#pulses; pulse++) onPulse(pulse);
    this.mushrooms.update(seconds, wind);
    this.puffs.draw(seconds, wind);
    this.#spouts.draw(seconds);
    this.#shockwaves.draw(seconds);
    this.#particles.update(seconds);
  }

  /** @param {State["fires"][number]} fire */
  burn({ position, radius }) {
    for (let flame = 0; flame < FLAMES_A_PULSE; flame++) {
      const at = direction(Math.random() * 360).multiplyScalar(radius * 0.92 * Math.sqrt(Math.random()));
      at.add(vector(position)).y = this.#heightMap.surface(at);
      if (at.y > this.#heightMap.sea) this.play(PRESETS.flame, at, 0.7 + 0.6 * Math.random());
    }
  }

  /**
   * @param {Vector3} at
   * @param {number} reach
   */
  #splash(at, reach, capped = false) {
    // A tall jet and its spray would come out through the cloud's head.
    const size = capped ? 0.62 * reach : reach;
    this.play(thinned(PRESETS.splash, this.#density), at, size);
    this.#spouts.raise(at, size);
    this.#sea.ripple(at, 3.2 * reach);
  }

  /**
   * @param {Happening} blast
   * @param {Vector3} at
   * @param {string} [colour] the gunner's, in a volley
   */
  #blast({ ammo, surface, reach, radius, by }, at, colour) {
    const recipe = surface !== "water" ? BLASTS[ammo] : ammo === "cataclysm" && PRESETS.geyser;
    if (surface === "water") this.#splash(at, reach, ammo === "cataclysm");
    if (!recipe) return;
    const own = colour ? dyed(recipe, COATS[colour]) : recipe;
    this.play(thinned(own, this.#density), at, surface === "water" ? reach : Math.max(reach, radius));
    if (ammo === "cataclysm") this.mushrooms.raise(at, reach, colour ? by : 0, colour && COATS[colour]);
  }
}
