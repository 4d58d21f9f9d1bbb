import { Color, Scene, Vector3 } from "three";
import { offerToLab } from "../../kit/session/staging.js";
import { runOf } from "../modes/layer.js";
import { Battle } from "./battle.js";
import { Camera } from "./camera.js";
import { CutOuts } from "./cut-outs/cut-outs.js";
import { Backdrop } from "./desk/backdrop.js";
import { BULB, Diorama } from "./desk/diorama.js";
import { matScale } from "./desk/mat.js";
import { CHEST } from "./effects/effects.js";
import { addSmallModels } from "./figures/small-models.js";
import { Showcase } from "./showcase.js";

/** @import { Loadout } from "../protocol.js" */
/** @import { Mode } from "../modes/layer.js" */

/** Dialogs that hide the whole scene. A live list costs a frame less than a search of the page. */
const COVERS = document.getElementsByClassName("covering");
const DUSK = new Color("#3b3040");

/** One scene for the menu and the battle, which so share their lights and shaders. */
export class World {
  #scene = new Scene();
  #backdrop = new Backdrop();
  #backdropStale = true;
  #hat = "";
  #stage;
  #portraits;
  #diorama;
  #showcase;
  #cutOuts;
  #battleFor;
  /** @type {Map<Mode, Battle>} */
  #battles = new Map();
  /** @type {Mode | undefined} */
  #mode;
  /** @type {Battle | undefined} on show in place of the turntable */
  #battle;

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
    this.#cutOuts = new CutOuts(stage, modelSlots, this.camera);
    this.#battleFor = (/** @type {Mode} */ { scene }) => new Battle(modelSlots, this.camera, sounds, scene);
    this.#scene.environmentIntensity = 0.26;
    const outdate = () => {
      this.#backdropStale = true;
    };
    stage.addEventListener("stale", outdate);
    this.#diorama.onChange = outdate;
    this.#scene.add(this.#diorama, this.#showcase, this.#cutOuts.cards);
    offerToLab({ camera: this.camera, groundAt: () => 0 });
  }

  get mat() {
    return this.#diorama.mat;
  }

  /** @param {Mode} mode whose light the desk takes at once, and whose layers draw the next run */
  set mode(mode) {
    if (mode.lighting !== this.#mode?.lighting) this.#diorama.light(mode.lighting);
    this.#mode = mode;
    if (!this.#battles.has(mode)) this.#battles.set(mode, this.#battleFor(mode));
  }

  /** @param {string} slot */
  set hat(slot) {
    this.#hat = this.#showcase.hat.slot = slot;
  }

  get #background() {
    return this.#mode?.lighting?.background ?? DUSK;
  }

  /**
   * @param {Loadout} loadout
   * @param {boolean} armed
   */
  present(loadout, armed) {
    this.#showcase.present(loadout, armed);
    this.#show(undefined);
    this.#diorama.resize(1);
  }

  /** @param {import("../catalogue.js").Frame} frame */
  take(frame) {
    if (frame.cut) this.#show(this.#mode && this.#battles.get(this.#mode));
    this.#battle?.take(frame);
    if (!frame.cut) return;
    this.#diorama.resize(matScale(runOf(frame).catalogue));
    if (this.#battle && this.#stage.tiers.has("low")) this.#cutOuts.warm(this.#battle);
    this.#stage.warm(this.#scene, this.camera);
  }

  /** @type {import("../input/mouse.js").WayTo} */
  wayTo(x, y, seat) {
    const hero = this.#battle?.heroes[seat];
    const { position, screen } = this.camera;
    const sight = new Vector3((2 * x) / screen.x - 1, 1 - (2 * y) / screen.y, 0)
      .unproject(this.camera)
      .sub(position);
    // A pointer on the hero's chest asks for no way at all.
    return (
      hero &&
      sight
        .multiplyScalar((CHEST - position.y) / sight.y)
        .add(position)
        .sub(hero)
    );
  }

  /** @param {boolean} won */
  finish(won) {
    this.#battle?.finish(won);
  }

  /**
   * @param {number} seconds
   * @param {number} blend
   * @param {import("./battle.js").Moment["steeringOf"]} [steeringOf]
   */
  draw(seconds, blend, steeringOf) {
    if ([...COVERS].some((dialog) => dialog.hasAttribute("open"))) return;
    const stage = this.#stage;
    const battle = this.#battle;
    const { camera } = this;
    this.#portraits.develop();
    if (battle) {
      battle.moment.hat = this.#hat;
      battle.draw(seconds, blend, steeringOf);
      this.#diorama.standProps(camera, stage.tier);
    }
    // The close-up at the end is too near for pictures, and from another angle.
    if (battle && stage.tier === "low" && !battle.moment.ending)
      this.#cutOuts.draw(battle, battle.moment.state.bosses.length > 0);
    else this.#cutOuts.hide(!stage.tiers.has("low"));
    if (!battle) {
      if (this.#backdropStale) this.#photographDesk();
      this.#showcase.draw(camera, seconds);
    }
    this.#diorama.scenery.visible = Boolean(battle);
    this.#scene.background = (!battle && this.#backdrop.texture) || this.#background;
    this.#diorama.layDesk(stage.tier === "low");
    this.#diorama.castShadowsAround(camera.subject, Math.ceil(camera.distance / 6) * 5);
    stage.crowded = battle?.crowded ?? false;
    stage.render(this.#scene, camera, seconds);
  }

  /** @param {Battle | undefined} battle or else the turntable */
  #show(battle) {
    this.#battle?.removeFromParent();
    this.#battle = battle;
    this.#showcase.visible = !battle;
    if (battle) this.#scene.add(battle);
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
