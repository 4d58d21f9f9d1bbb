import { Color, Fog, Scene } from "three";
import { Battle } from "./battle.js";
import { Camera } from "./camera.js";
import { Diorama } from "./diorama.js";
import { Showcase } from "./showcase.js";
import { addTrinkets } from "./trinkets.js";

/** @import { Loadout } from "../catalogue.js" */

const DUSK = new Color("#171a2e");
/** Enemies at which a wave counts as dense, and at which it no longer does. */
const DENSE = { from: 110, until: 70 };

/** One scene for the menu and the battle, so that the camera can fly from the one into the other. */
export class World {
  #scene = new Scene();
  #fog = new Fog(DUSK);
  #stage;
  #portraits;
  #camera;
  #diorama;
  #showcase;

  /**
   * @param {import("../../kit/stage/stage.js").Stage} stage
   * @param {import("../../kit/models/wardrobe.js").Wardrobe} wardrobe
   * @param {import("../../kit/models/portrait.js").Portraits} portraits
   * @param {import("../../kit/sounds.js").Sounds} sounds
   */
  constructor(stage, wardrobe, portraits, sounds) {
    addTrinkets(wardrobe);
    this.#stage = stage;
    this.#portraits = portraits;
    this.#camera = new Camera(stage.size);
    this.#diorama = new Diorama(wardrobe);
    this.#showcase = new Showcase(wardrobe);
    this.battle = new Battle(wardrobe, this.#camera, sounds);
    Object.assign(this.#scene, { background: DUSK, fog: this.#fog, environmentIntensity: 0.4 });
    this.#scene.add(this.#diorama, this.#showcase, this.battle);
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
    this.#stage.warm(this.#scene, this.#camera);
  }

  /**
   * @param {number} seconds
   * @param {number} blend
   * @param {{x: number, z: number}} [steering]
   */
  draw(seconds, blend, steering) {
    const [stage, camera] = [this.#stage, this.#camera];
    if (this.battle.visible) this.battle.draw(seconds, blend, steering);
    else this.#showcase.draw(camera, seconds);

    // What lies well behind the subject sinks into the dusk of the room.
    Object.assign(this.#fog, { near: camera.distance * 1.4, far: camera.distance * 1.6 + 75 });
    this.#diorama.castShadowsAround(camera.subject, Math.ceil(camera.distance / 6) * 5);
    stage.crowded =
      this.battle.visible && this.battle.horde.tracks.size > DENSE[stage.crowded ? "until" : "from"];
    this.#portraits.develop();
    stage.render(this.#scene, camera, seconds);
  }
}
