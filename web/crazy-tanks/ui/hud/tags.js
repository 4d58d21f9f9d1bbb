import { Vector2 } from "three";
import { el, fill, find, mark, write } from "../../../kit/ui/dom.js";
import { translate } from "../../../kit/words/language.js";
import { MOST_TANKS, VOLLEY } from "../../catalogue.js";
import { above, vector } from "../../scene/space.js";
import { badge } from "../naming.js";

/** @import { Vector3 } from "three" */

const TAG_HEIGHT = 10.5;
/** Pixels from the sides and the top that a callout keeps clear of, wherever its tank is. */
const MARGIN = new Vector2(120, 190);
/** A volley's callouts are smaller. */
const VOLLEY_MARGIN = new Vector2(50, 150);
const CALLOUT_SECONDS = 2;
/** Hits this close together, such as a cluster's, add up in one number. */
const SAME_BLOW = 0.9;

/** Each tank's number, and the damage that it takes, placed over the field on every frame. */
export class Tags {
  /** @type {{element: HTMLElement, seat: number, at: Vector3, age: number, amount: number}[]} */
  #callouts = [];
  #layer = find("#tags");
  #tags = Array.from({ length: MOST_TANKS }, (_, seat) =>
    el("div", { class: "tag" }, badge(seat), el("i", { class: "bar" })),
  );
  #world;

  /** @param {import("../../scene/world.js").World} world */
  constructor(world) {
    this.#world = world;
    this.#layer.append(...this.#tags);
  }

  clear() {
    for (const { element } of this.#callouts.splice(0)) element.remove();
  }

  /**
   * @param {import("../../catalogue.js").Happening} event
   * @param {import("../../catalogue.js").State} state
   */
  note({ kind, seat, position, amount, direct, fate, tool }, { tanks }) {
    if (kind === "scenery") this.clear();
    if (!["damage", "repair", "destroyed", "pickup", "shielded"].includes(kind)) return;
    const open = this.#callouts.find((callout) => callout.seat === seat && callout.age < SAME_BLOW);
    const callout = open ?? {
      element: el("p", { class: "callout" }, el("small"), el("b")),
      seat,
      at: vector(position),
      age: 0,
      amount: 0,
    };
    if (!open) {
      // One at a time over a tank, or they would cover each other.
      for (const earlier of this.#callouts) if (earlier.seat === seat) earlier.element.remove();
      this.#callouts.push(callout);
    }
    callout.age = 0;
    const [words, number] = callout.element.children;
    const ending = fate && tanks[seat].tank === "target" ? "bullseye" : fate;
    const moment = ending ?? (direct ? "directHit" : kind === "shielded" ? kind : undefined);
    if (moment) mark(callout.element, "data-moment", moment);
    if (moment || tool) {
      mark(words, "data-say", moment ?? `got.${tool}`);
      translate(words);
    }
    if (amount !== undefined) {
      callout.amount += kind === "repair" ? amount : -amount;
      write(number, `${callout.amount < 0 ? "−" : "+"}${Math.abs(callout.amount)}`);
    }
    mark(callout.element, "data-kind", kind);
    this.#layer.append(callout.element);
  }

  /**
   * @param {import("../../catalogue.js").State} state
   * @param {number} seconds
   */
  draw({ tanks, turns }, seconds) {
    for (const [seat, tag] of this.#tags.entries()) {
      const tank = tanks[seat];
      const { place } = this.#world.figures[seat];
      // It would be stuck on a cloud's face.
      const shown = tank && !tank.fate && !this.#world.mushrooms.hides(above(place, TAG_HEIGHT));
      this.#pin(tag, shown ? place : undefined, 0);
      if (!tank) continue;
      mark(tag, "data-colour", tank.colour);
      mark(tag, "data-dummy", !tank.player);
      fill(tag, tank.armour / tank.fullArmour || 0);
    }
    for (const callout of this.#callouts) {
      callout.age += seconds;
      this.#pin(
        callout.element,
        callout.at,
        22 + 18 * Math.sqrt(callout.age),
        turns === VOLLEY ? VOLLEY_MARGIN : MARGIN,
      );
      fill(callout.element, (CALLOUT_SECONDS - callout.age) * 4);
      if (callout.age > CALLOUT_SECONDS) callout.element.remove();
    }
    this.#callouts = this.#callouts.filter(({ element }) => element.isConnected);
  }

  /**
   * @param {HTMLElement} element
   * @param {Vector3 | undefined} place of a tank
   * @param {number} lift further pixels
   * @param {Vector2} [margin]
   */
  #pin(element, place, lift, margin) {
    const { camera } = this.#world;
    // Along the screen's own up, so that it clears the tank from above as well.
    const over = camera.up.clone().applyQuaternion(camera.quaternion).multiplyScalar(TAG_HEIGHT);
    const spot = place && camera.onScreen(over.add(place));
    if (margin) spot?.clamp(margin, new Vector2(innerWidth - margin.x, innerHeight));
    element.toggleAttribute("hidden", !spot);
    if (spot) element.style.transform = `translate(${spot.x.toFixed(1)}px, ${(spot.y - lift).toFixed(1)}px)`;
  }
}
