import { Group, Vector3 } from "three";
import { clamp } from "../../kit/base/clamp.js";
import { Batch } from "../../kit/models/batch.js";
import { mayFlash } from "../../kit/settings/settings.js";
import { find } from "../../kit/ui/dom.js";
import { slotOf } from "../catalogue.js";
import { Decals } from "./effects/decals.js";
import { Hat } from "./figures/hat.js";
import { popIn, Stance } from "./figures/stance.js";

const PLATE_TOP = 0.28;
const WEAPON_WIDTH = 1.35;
const RADIANS_PER_PIXEL = 0.012;

const stance = new Stance();
const span = new Vector3();
const middle = new Vector3();

/** The chosen hero on a turntable that the player can spin, with the chosen weapons floating beside. */
export class Showcase extends Group {
  #place = find("#turntable");
  #hero;
  #weapons;
  #time = 0;
  #yaw = -0.3;
  #spin = 0;
  #subject = { width: 0, height: 0, pitch: 0.17 };

  /** @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    super();
    const exhibit = () => ({ batch: new Batch(modelSlots, ""), slot: "", since: 0 });
    this.#hero = exhibit();
    this.hat = new Hat(modelSlots);
    this.#weapons = [exhibit(), exhibit()];
    const plate = new Batch(modelSlots, "turntable");
    stance.at().placeIn(plate).end();
    this.add(plate, this.hat, ...[this.#hero, ...this.#weapons].map(({ batch }) => batch));
    const shadows = new Decals(2, { onTop: false });
    shadows.mark("shadow", { x: 0.15, z: 0 }, 2.5, 0.85, 0);
    shadows.mark("shadow", { x: 0.05, z: 0 }, 1, 0.4, PLATE_TOP + 0.02);
    this.add(shadows);
    this.#listenForDrags();
  }

  /** Where on the screen the page's layout wants it. */
  get place() {
    return this.#place.getBoundingClientRect();
  }

  /**
   * @param {import("../protocol.js").Loadout} loadout
   * @param {boolean} armed
   */
  present({ hero, returning, shooter }, armed) {
    const slots = [slotOf(hero), ...[returning, shooter].map((id) => (armed ? slotOf(id) : ""))];
    for (const [index, exhibit] of [this.#hero, ...this.#weapons].entries()) {
      if (exhibit.slot === slots[index]) continue;
      exhibit.slot = exhibit.batch.slot = slots[index];
      exhibit.since = this.#time;
    }
    this.#subject.width = armed ? 5.4 : 3.5;
  }

  /**
   * @param {import("./camera.js").Camera} camera
   * @param {number} seconds
   */
  draw(camera, seconds) {
    this.#time += seconds;
    const time = this.#time;
    this.#yaw += this.#spin * seconds;
    this.#spin *= Math.exp(-3 * seconds);
    const yaw = this.#yaw + (mayFlash() ? 0.28 * Math.sin(time * 0.7) : 0);
    const { batch } = this.#hero;
    const breath = 1 + 0.012 * Math.sin(time * 2.6);
    stance.at(0, PLATE_TOP, 0).turned(yaw).sized(this.#arrival(this.#hero), breath).playing(time);
    stance.placeIn(batch.begin()).end();
    this.hat.begin().sitOn(batch.model, stance.matrix, seconds);
    this.hat.end();
    this.#drawWeapon(0, yaw);
    this.#drawWeapon(1, yaw);
    const headroom = this.hat.model ? 0.8 : 0;
    this.#subject.height = 3.45 + headroom;
    camera.admire(middle.set(0, 1.22 + headroom / 2, 0), this.#subject, this.place, seconds);
  }

  /**
   * @param {number} index 0 for the returning weapon, and 1 for the shooter
   * @param {number} yaw the turntable's
   */
  #drawWeapon(index, yaw) {
    const weapon = this.#weapons[index];
    const { model } = weapon.batch.begin();
    if (model) {
      const { x, y, z } = model.box.getSize(span);
      stance
        .at(0, 1.55 + 0.08 * Math.sin(this.#time * 1.8 + index * 2), 0)
        .moved(yaw + Math.PI / 2, index ? 1.85 : -1.85)
        .sized((this.#arrival(weapon) * WEAPON_WIDTH) / Math.max(x, y, z))
        .playing(this.#time);
      if (index) stance.turned(yaw + (model.own?.drawn ? 0.1 : 0.8), 0.1);
      else stance.turned(yaw + 0.3, 1, 0.1);
      stance.placeIn(weapon.batch);
    }
    weapon.batch.end();
  }

  /** @param {{since: number}} exhibit */
  #arrival({ since }) {
    return popIn(0.5 + (this.#time - since) * 1.6);
  }

  #listenForDrags() {
    let lastX = 0;
    this.#place.addEventListener("pointerdown", ({ pointerId, clientX }) => {
      this.#place.setPointerCapture(pointerId);
      lastX = clientX;
    });
    this.#place.addEventListener("pointermove", ({ pointerId, clientX }) => {
      if (!this.#place.hasPointerCapture(pointerId)) return;
      const turn = (clientX - lastX) * RADIANS_PER_PIXEL;
      lastX = clientX;
      this.#yaw += turn;
      this.#spin = clamp(turn * 12, -4, 4);
    });
  }
}
