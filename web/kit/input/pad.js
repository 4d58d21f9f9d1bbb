import { warn } from "../base/warnings.js";
import { navigate } from "./pad-menus.js";

/** The buttons of a standard gamepad, in its order. */
const BUTTONS = "A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right".split(" ");
const DEAD_ZONE = 0.2;
const MENU_TILT = 0.6;

/** A standard gamepad. In play it holds the game's actions; anywhere else it works the menus. */
export class Pad {
  /** Left x and y, then right x and y. All 0 outside play. */
  axes = [0, 0, 0, 0];
  /** @type {string[]} */
  #down = [];
  #polling = false;
  #controls;
  #actions;
  #onMove;

  /**
   * @param {import("./controls.js").Controls} [controls] none on a page that is all menus
   * @param {Record<string, string>} [actions] by the names in `BUTTONS`
   * @param {(stamp: number) => void} [onMove] called when `axes` change
   */
  constructor(controls, actions = {}, onMove) {
    this.#controls = controls;
    this.#actions = actions;
    this.#onMove = onMove;
    addEventListener("gamepadconnected", () => {
      if (!standardPad()) warn("padUnknown");
      else if (!this.#polling) this.#poll(performance.now());
    });
  }

  /** @param {number} stamp */
  #poll(stamp) {
    const pad = standardPad();
    const playing = this.#controls?.enabled;
    const down = BUTTONS.filter((_, index) => pad?.buttons[index]?.pressed);
    // Followed in play too, or a stick that was tilted when a menu opened would move its focus.
    if (pad) down.push(...stickAsArrows(pad));

    for (const name of this.#down.filter((held) => !down.includes(held))) {
      this.#controls?.[pad ? "release" : "cancel"](`pad ${name}`, stamp);
    }
    for (const name of down) {
      const [action, fresh] = [this.#actions[name], !this.#down.includes(name)];
      if (playing && action) this.#controls?.[fresh ? "press" : "keepUp"](`pad ${name}`, action, stamp);
      else if (!playing && fresh) navigate(name.replace("Stick ", ""));
    }
    this.#down = down;

    const axes = this.axes.map((_, index) => (pad && playing ? pad.axes[index] : 0));
    const live = axes.map((tilt) => (Math.abs(tilt) > DEAD_ZONE ? tilt : 0));
    if (live.some((tilt, index) => tilt !== this.axes[index])) {
      this.axes = live;
      this.#onMove?.(stamp);
    }
    this.#polling = Boolean(pad);
    if (pad) requestAnimationFrame((next) => this.#poll(next));
  }
}

/** Any other kind numbers its buttons in its own way, and may rest with an axis at full tilt. */
export const standardPad = () => navigator.getGamepads().find((pad) => pad?.mapping === "standard");

/** @param {Gamepad} pad */
function stickAsArrows({ axes: [x, y] }) {
  const tilts = { Left: -x, Right: x, Up: -y, Down: y };
  return Object.entries(tilts).flatMap(([name, tilt]) => (tilt > MENU_TILT ? [`Stick ${name}`] : []));
}
