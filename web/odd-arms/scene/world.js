import { Color, Scene, Vector3 } from "three";
import { Battle } from "./battle.js";
import { Camera } from "./camera.js";
import { Backdrop } from "./desk/backdrop.js";
import { BULB, Diorama } from "./desk/diorama.js";
import { addSmallModels } from "./figures/small-models.js";
import { Showcase } from "./showcase.js";

/** @import { Loadout } from "../protocol.js" */

/**
 * What a mode brings to the picture.
 * @typedef {object} Look
 * @property {Battle} battle
 * @property {import("./desk/diorama.js").Lighting} [lighting]
 */

const DUSK = new Color("#3b3040");

/** One scene for the menu and the battle, which so share their lights and shaders. */
export class World {
  #scene = new Scene();
  #backdrop = new Backdrop();
  #backdropStale = true;
  #stage;
  #portraits;
  #diorama;
  #showcase;
  /** @type {Look} */
  #classic;
  /** @type {Look} */
  #look;

  /**
   * @param {import("../../kit/stage/stage.js").Stage} stage
   * @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots
   * @param {import("../../kit/models/portrait.js").Portraits} portraits
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   */
  constructor(stage, modelSlots, portraits, sounds) {
    addSmallModels(modelSlots);
    this.#stage = stage;
    this.#portraits = portraits;
    this.camera = new Camera(stage.size);
    this.#diorama = new Diorama(modelSlots);
    this.#showcase = new Showcase(modelSlots);
    this.#look = this.#classic = { battle: new Battle(modelSlots, this.camera, sounds) };
    this.#scene.environmentIntensity = 0.26;
    const outdate = () => {
      this.#backdropStale = true;
    };
    stage.addEventListener("stale", outdate);
    this.#diorama.onChange = outdate;
    this.#scene.add(this.#diorama, this.#showcase, this.battle);
  }

  get mat() {
    return this.#diorama.mat;
  }

  get battle() {
    return this.#look.battle;
  }

  /** @param {Look | undefined} look undefined for Classic's */
  set look(look) {
    const next = look ?? this.#classic;
    if (next === this.#look) return;
    next.battle.visible = this.battle.visible;
    this.#scene.remove(this.battle).add(next.battle);
    this.#look = next;
    this.#diorama.light(next.lighting);
  }

  /** @param {string} slot */
  set hat(slot) {
    this.#showcase.hat.slot = this.battle.hat.slot = slot;
  }

  get #background() {
    return this.#look.lighting?.background ?? DUSK;
  }

  /**
   * @param {Loadout} loadout
   * @param {boolean} armed
   */
  present(loadout, armed) {
    this.#showcase.present(loadout, armed);
    this.#showcase.visible = true;
    this.battle.visible = false;
  }

  /** @param {Loadout} loadout */
  beginBattle({ hero }) {
    this.battle.begin(hero);
    this.#showcase.visible = false;
    this.battle.visible = true;
    this.#stage.warm(this.#scene, this.camera);
  }

  /**
   * @param {number} seconds
   * @param {number} blend
   * @param {import("./layers/hero.js").Steering} [steering]
   */
  draw(seconds, blend, steering) {
    if (document.querySelector("dialog.covering[open]")) return;
    const [stage, camera, { battle }] = [this.#stage, this.camera, this];
    this.#portraits.develop();
    if (battle.visible) battle.draw(seconds, blend, steering);
    else {
      if (this.#backdropStale) this.#photographDesk();
      this.#showcase.draw(camera, seconds);
    }
    this.#diorama.scenery.visible = battle.visible;
    this.#scene.background = (!battle.visible && this.#backdrop.texture) || this.#background;
    if (battle.visible) this.#diorama.standProps(camera, stage.tier);
    this.#diorama.layDesk(stage.tier === "low");
    this.#diorama.castShadowsAround(camera.subject, Math.ceil(camera.distance / 6) * 5);
    stage.crowded = battle.visible && battle.horde.dense;
    stage.render(this.#scene, camera, seconds);
  }

  #photographDesk() {
    this.#backdropStale = false;
    this.#showcase.visible = false;
    this.#diorama.scenery.visible = true;
    this.#scene.background = this.#background;
    this.#diorama.castShadowsAround(new Vector3(-15, 0, -20), 45);
    this.#backdrop.aim(this.#stage.size, this.#showcase.place);
    this.#diorama.standProps(this.#backdrop.camera, this.#stage.tier);
    this.#diorama.layDesk(false);
    this.#stage.render(this.#scene, this.#backdrop.camera, 0);
    this.#backdrop.take(this.#stage.renderer.domElement, BULB);
    this.#showcase.visible = true;
  }
}
