import { clamp } from "../../kit/base/clamp.js";
import { ScreenButton } from "../../kit/input/devices/screen-button.js";
import { Stick } from "../../kit/input/devices/stick.js";
import { InputRouter } from "../../kit/input/router.js";
import { settings } from "../../kit/settings/settings.js";
import { find } from "../../kit/ui/dom.js";
import { inHand } from "../catalogue.js";
import { direction } from "../scene/space.js";
import { BINDINGS, LASTING } from "./bindings.js";
import { moveCamera } from "./camera-input.js";

/** A held power key waits this long, then runs at this many points a second. */
const REPEAT = { after: 0.3, rate: 24 };
/** A thumb that has slid this many pixels off Fire has changed its mind. */
const SLIDE_OFF = 20;

/** Turns the actions of the seat on turn into orders. Any seat may pause, skip a wait and change the view. */
export class Input {
  #repeatIn = 0;
  #controller;
  #world;
  #pause;
  #sticks;

  /**
   * @param {import("./turn-controller.js").TurnController} controller
   * @param {import("../scene/world.js").World} world
   * @param {() => void} pause
   */
  constructor(controller, world, pause) {
    this.#controller = controller;
    this.#world = world;
    this.#pause = pause;
    /** @type {(outcome: "fire" | "cancel") => import("../../kit/input/router.js").Handler} */
    const end = (outcome) => (action, seat, stamp) => {
      const latched = outcome === "fire" && settings.data.twoPresses;
      if (action === "fire" && seat === controller.seat && !latched) controller.endCharge(outcome, stamp);
    };
    /** Assigns devices to seats. Those without one play for whoever is on turn. */
    this.router = new InputRouter(BINDINGS, {
      press: (action, seat, stamp) => this.#press(action, seat, stamp),
      release: end("fire"),
      cancel: end("cancel"),
      change: (_, stamp) => this.#steer(stamp),
      lasting: LASTING,
      ownSeat: () => controller.seat,
    });
    // A charge that a first press has begun is held by no control.
    this.router.onStop((stamp) => controller.endCharge("cancel", stamp));
    this.#addFireButton(find("#fire"));
    this.#sticks = {
      move: new Stick(this.router, find("#move .stick"), "Move"),
      aim: new Stick(this.router, find("#aim .stick"), "Aim", { fourWay: true }),
    };
  }

  /** @param {boolean} enabled */
  set enabled(enabled) {
    this.router.enabled = enabled;
  }

  /**
   * Acts on all that is held, since the camera or the turn may have changed under it.
   * @param {number} seconds
   * @param {number} stamp
   */
  update(seconds, stamp) {
    this.#steer(stamp);
    const nudge = this.#axis("weaker", "stronger");
    this.#repeatIn -= seconds;
    if (nudge && this.#repeatIn < 0) {
      const points = Math.ceil(-this.#repeatIn * REPEAT.rate);
      this.#repeatIn += points / REPEAT.rate;
      this.#nudgePower(nudge * points, stamp);
    }
    moveCamera(this.#world, (less, more) => this.#axis(less, more), seconds);
  }

  /** @param {HTMLElement} element */
  #addFireButton(element) {
    new ScreenButton(this.router, element, "Fire");
    element.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y, timeStamp }) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const off = Math.max(left - x, x - right, top - y, y - bottom);
      if (element.hasPointerCapture(pointerId) && off > SLIDE_OFF && !settings.data.twoPresses)
        this.#controller.endCharge("cancel", timeStamp);
    });
  }

  /**
   * @param {string} less
   * @param {string} more
   */
  #axis(less, more) {
    return this.router.axis(this.#controller.seat, less, more);
  }

  /**
   * @param {string} action
   * @param {number} seat
   * @param {number} stamp
   */
  #press(action, seat, stamp) {
    const controller = this.#controller;
    if (action === "pause") this.#pause();
    else if (action === "skip") controller.hurry();
    else if (action === "view") this.#world.director.chooseNext();
    else if (seat !== controller.seat) return;
    else if (action === "fire" && controller.charging) controller.endCharge("fire", stamp);
    else if (action === "fire") controller.beginCharge(stamp);
    else if (action === "jump") controller.jump(stamp);
    else if (action === "ammo" || action === "target") controller.cycle(action, stamp);
    else if (action.startsWith("shell")) controller.choose("ammo", Number(action.at(-1)), stamp);
    else if (action === "weaker" || action === "stronger") {
      this.#repeatIn = REPEAT.after;
      this.#nudgePower(action === "weaker" ? -1 : 1, stamp);
    }
  }

  /**
   * @param {number} points
   * @param {number} stamp
   */
  #nudgePower(points, stamp) {
    const power = Math.round(this.#controller.read("power")) + points;
    this.#controller.set("power", clamp(power, 0, inHand.power.max), stamp);
  }

  /** @param {number} stamp */
  #steer(stamp) {
    const { bearing } = this.#world.camera;
    const [across, ahead] = [this.#axis("left", "right"), this.#axis("back", "forward")];
    const [turn, raise] = [this.#axis("anticlockwise", "clockwise"), this.#axis("lower", "raise")];
    const { x, z } = direction(bearing)
      .multiplyScalar(ahead)
      .addScaledVector(direction(bearing + 90), across);
    this.#controller.hold("drive", x, z, stamp);
    this.#controller.hold("turn", turn, raise, stamp);
    this.#sticks.move.mirror(across, -ahead);
    this.#sticks.aim.mirror(turn, -raise);
  }
}
