import { mayFlash } from "../../../../kit/settings/settings.js";
import { GROUND } from "../../../scene/effects/effects.js";
import { CLOUD_HEIGHT } from "../hero/evolutions.js";
import { STRIKES } from "./bursts.js";

/** @import { Arc, Area, Event, Struck } from "../../../protocol.js" */

const FLASH_SECONDS = 0.32;

/** What follows a warning, and the hero's lightning and slashes. */
export class Strikes {
  /** @type {{style: "strike" | "bolt" | "slash", area: Area & {height?: number}, age: number}[]} the oldest first */
  #flashes = [];
  #effects;
  #areas;

  /**
   * @param {import("../../../scene/battle.js").Battle} battle
   * @param {import("../areas/areas.js").Areas} areas
   */
  constructor({ effects }, areas) {
    this.#effects = effects;
    this.#areas = areas;
  }

  begin() {
    this.#flashes = [];
  }

  /** @param {Event} event */
  onEvent(event) {
    if (event.kind === "strike") this.#strike(event);
    if (event.kind === "arc") this.#arc(event);
  }

  /** @param {import("../../../scene/battle.js").Moment} moment */
  draw({ ending, seconds }) {
    if (ending) return;
    while (this.#flashes[0]?.age >= FLASH_SECONDS) this.#flashes.shift();
    for (const flash of this.#flashes) {
      this.#areas.show(flash.style, flash.area, flash.age / FLASH_SECONDS);
      flash.age += seconds;
    }
  }

  /** @param {Struck} area */
  #strike(area) {
    const { source, shape, radius } = area;
    const {
      boss,
      sound = boss ? `${boss}-${source}` : source,
      flash,
      whole,
      strewn,
      shake,
    } = STRIKES[source] ?? {};
    if (flash && mayFlash()) this.#flashes.push({ style: flash, area, age: 0 });
    this.#effects.play({ layers: whole, y: GROUND, sound, shake }, area, radius);
    if (!strewn) return;
    for (const point of pointsIn(area, shape === "ring" ? 3 * radius : 22))
      this.#effects.emit(strewn, point, 0.4);
  }

  /** @param {Arc} arc */
  #arc({ name, x, z, toX, toZ }) {
    const [radius, angle] = [Math.max(1, Math.hypot(toX - x, toZ - z)), Math.atan2(toX - x, toZ - z)];
    const height = name === "bolt" ? CLOUD_HEIGHT : 1;
    this.#flashes.push({
      style: name === "slash" ? "slash" : "bolt",
      area: { shape: "line", x, z, radius, angle, width: 1.8, height },
      age: 0,
    });
  }
}

/**
 * @param {Area} area a line, a cone or a ring
 * @param {number} count
 */
function pointsIn({ shape, x, z, radius, angle, width }, count) {
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    const turn =
      angle + { line: 0, cone: width * (Math.random() - 0.5), ring: 2 * Math.PI * share, circle: 0 }[shape];
    const out = shape === "ring" ? radius - width / 2 : radius * share;
    return { x: x + out * Math.sin(turn), z: z + out * Math.cos(turn) };
  });
}
