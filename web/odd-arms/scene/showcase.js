import { Group, Vector3 } from "three";
import { clamp } from "../../kit/base/clamp.js";
import { Batch } from "../../kit/models/batch.js";
import { mayFlash } from "../../kit/settings/settings.js";
import { find } from "../../kit/ui/dom.js";
import { slotOf } from "../catalogue.js";
import { Decals } from "./effects/decals.js";
import { Hat } from "./figures/hat.js";
import { popIn, posed } from "./figures/pose.js";

const PLATE_TOP = 0.28;
const WEAPON_WIDTH = 1.35;
const RADIANS_PER_PIXEL = 0.012;

/** The chosen hero on a turntable that the player can spin, with the chosen weapons floating beside. */
export class Showcase extends Group {
  #place = find("#turntable");
  #modelSlots;
  #hero;
  #weapons;
  #time = 0;
  #yaw = -0.3;
  #spin = 0;
  #armed = false;

  /** @param {import("../../kit/models/model-slots.js").ModelSlots} modelSlots */
  constructor(modelSlots) {
    super();
    this.#modelSlots = modelSlots;
    const exhibit = () => ({ batch: new Batch(modelSlots, ""), slot: "", since: 0 });
    this.#hero = exhibit();
    this.hat = new Hat(modelSlots);
    this.#weapons = [exhibit(), exhibit()];
    const plate = new Batch(modelSlots, "turntable");
    plate.place(posed(0, 0, 0)).end();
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
    this.#armed = armed;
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
    const arrival = (/** @type {{since: number}} */ { since }) => popIn(0.5 + (time - since) * 1.6);

    const breath = 1 + 0.012 * Math.sin(time * 2.6);
    const heroPose = posed(0, PLATE_TOP, 0, { yaw, size: arrival(this.#hero), stretch: breath });
    this.#hero.batch.begin().place(heroPose, { time, gait: 0 }).end();
    this.hat.sitOn(this.#hero.batch.model, heroPose, seconds);
    for (const [index, weapon] of this.#weapons.entries()) {
      const side = index ? 1.85 : -1.85;
      const span = this.#modelSlots.get(weapon.slot)?.box.getSize(new Vector3()) ?? [1];
      const size = (arrival(weapon) * WEAPON_WIDTH) / Math.max(...span);
      const aside = weapon.batch.model?.own?.drawn ? 0.1 : 0.8;
      const tilt = index ? { yaw: yaw + aside, lean: 0.1 } : { yaw: yaw + 0.3, lean: 1, roll: 0.1 };
      const y = 1.55 + 0.08 * Math.sin(time * 1.8 + index * 2);
      weapon.batch
        .begin()
        .place(posed(side * Math.cos(yaw), y, -side * Math.sin(yaw), { ...tilt, size }), { time })
        .end();
    }
    const headroom = this.hat.model ? 0.8 : 0;
    const subject = { width: this.#armed ? 5.4 : 3.5, height: 3.45 + headroom, pitch: 0.17 };
    camera.admire(new Vector3(0, 1.22 + headroom / 2, 0), subject, this.place, seconds);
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
