import { clamp } from "../../kit/base/clamp.js";
import { Controls } from "../../kit/input/controls.js";
import { Pad } from "../../kit/input/pad.js";
import { Stick } from "../../kit/input/stick.js";
import { find } from "../../kit/ui/dom.js";
import { catalogue, SHELLS } from "../catalogue.js";
import { direction } from "../scene/space.js";

// biome-ignore format: a line for each group of keys
const KEYS = {
  KeyW: "forward", KeyA: "left", KeyS: "back", KeyD: "right",
  ArrowUp: "raise", ArrowLeft: "anticlockwise", ArrowDown: "lower", ArrowRight: "clockwise",
  KeyI: "lookUp", KeyJ: "lookLeft", KeyK: "lookDown", KeyL: "lookRight", KeyU: "zoomOut", KeyO: "zoomIn",
  Space: "fire", KeyQ: "weaker", KeyE: "stronger", KeyR: "jump", KeyT: "target", KeyV: "view", KeyF: "skip", Escape: "pause",
  ...Object.fromEntries(SHELLS.map((_, index) => [`Digit${index + 1}`, `shell ${index}`])),
};

// biome-ignore format: a line for each group of buttons
const PAD = {
  Up: "raise", Left: "anticlockwise", Down: "lower", Right: "clockwise",
  A: "fire", RT: "fire", LT: "jump", LB: "weaker", RB: "stronger",
  X: "ammo", Y: "target", B: "skip", Select: "view", Start: "pause",
};

// biome-ignore format: a line for each group of actions
const LASTING = [
  "forward", "left", "back", "right", "raise", "anticlockwise", "lower", "clockwise", "weaker", "stronger",
  "lookUp", "lookLeft", "lookDown", "lookRight", "zoomOut", "zoomIn",
];

/** A held power key waits this long, then runs at this many points a second. */
const REPEAT = { after: 0.3, rate: 24 };
const LOOK_PIXELS_A_SECOND = 300;
/** A thumb that has slid this many pixels off Fire has changed its mind. */
const SLIDE_OFF = 20;

/** Turns keys, the deck's pads and a gamepad into the controller's orders. */
export class Input {
  #repeatIn = 0;
  #controller;
  #world;
  #controls;
  #sticks;
  #pad;

  /**
   * @param {import("./turn-controller.js").TurnController} controller
   * @param {import("../scene/world.js").World} world
   * @param {() => void} pause
   */
  constructor(controller, world, pause) {
    this.#controller = controller;
    this.#world = world;
    const steer = (/** @type {number} */ stamp) => this.#steer(stamp);
    /** @type {(outcome: "fire" | "cancel") => (action: string, stamp: number) => void} */
    const end = (outcome) => (action, stamp) =>
      action === "fire" ? controller.letGo(outcome, stamp) : steer(stamp);
    this.#controls = new Controls(
      KEYS,
      {
        press: (action, stamp) => (action === "pause" ? pause() : this.#press(action, stamp)),
        release: end("fire"),
        cancel: end("cancel"),
      },
      LASTING,
    );
    const fire = find("#fire");
    this.#controls.attach(fire, "fire");
    fire.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y, timeStamp }) => {
      const { left, right, top, bottom } = fire.getBoundingClientRect();
      const off = Math.max(left - x, x - right, top - y, y - bottom);
      if (fire.hasPointerCapture(pointerId) && off > SLIDE_OFF) controller.letGo("cancel", timeStamp);
    });
    this.#sticks = {
      move: new Stick(find("#move .stick"), steer),
      aim: new Stick(find("#aim .stick"), steer),
    };
    this.#pad = new Pad(this.#controls, PAD, steer);
  }

  /** @param {boolean} enabled */
  set enabled(enabled) {
    this.#controls.enabled = enabled;
    if (!enabled) for (const stick of Object.values(this.#sticks)) stick.letGo(performance.now());
  }

  /**
   * Acts on all that is held, since the camera or the turn may have changed under it.
   * @param {number} seconds
   * @param {number} stamp
   */
  update(seconds, stamp) {
    const controls = this.#controls;
    this.#steer(stamp);
    const nudge = controls.axis("weaker", "stronger");
    this.#repeatIn -= seconds;
    if (nudge && this.#repeatIn < 0) {
      const points = Math.ceil(-this.#repeatIn * REPEAT.rate);
      this.#repeatIn += points / REPEAT.rate;
      this.#nudgePower(nudge * points, stamp);
    }
    const turn = controls.axis("lookLeft", "lookRight") + this.#pad.axes[2];
    const tilt = controls.axis("lookUp", "lookDown") + this.#pad.axes[3];
    const zoom = controls.axis("zoomIn", "zoomOut");
    const { director } = this.#world;
    // A key moves the eye over the map, where a finger moves the map.
    const pixels = LOOK_PIXELS_A_SECOND * seconds;
    const [across, down] = director.view === "tactical" ? [-turn, -tilt] : [turn, tilt / 2];
    if (turn || tilt) this.#world.drag(across * pixels, down * pixels);
    if (zoom) director.steer(0, 0, 2 ** (zoom * seconds));
  }

  /**
   * @param {string} action
   * @param {number} stamp
   */
  #press(action, stamp) {
    const controller = this.#controller;
    if (action === "fire") controller.press(stamp);
    else if (action === "jump") controller.jump(stamp);
    else if (action === "skip") controller.hurry();
    else if (action === "view") this.#world.director.chooseNext();
    else if (action === "ammo" || action === "target") controller.cycle(action, stamp);
    else if (action.startsWith("shell")) controller.choose("ammo", Number(action.at(-1)), stamp);
    else if (action === "weaker" || action === "stronger") {
      this.#repeatIn = REPEAT.after;
      this.#nudgePower(action === "weaker" ? -1 : 1, stamp);
    } else this.#steer(stamp);
  }

  /**
   * @param {number} points
   * @param {number} stamp
   */
  #nudgePower(points, stamp) {
    const power = Math.round(this.#controller.read("power")) + points;
    this.#controller.set("power", clamp(power, 0, catalogue.power.max), stamp);
  }

  /** @param {number} stamp */
  #steer(stamp) {
    const [controls, { move, aim }, { bearing }] = [this.#controls, this.#sticks, this.#world.camera];
    const across = controls.axis("left", "right") + move.x + this.#pad.axes[0];
    const ahead = controls.axis("back", "forward") - move.y - this.#pad.axes[1];
    const { x, z } = direction(bearing)
      .multiplyScalar(ahead)
      .addScaledVector(direction(bearing + 90), across);
    this.#controller.hold("drive", x, z, stamp);
    // A thumb is never quite level, so the aim pad turns one way at a time.
    const sideways = Math.abs(aim.x) > Math.abs(aim.y);
    const turn = controls.axis("anticlockwise", "clockwise") + (sideways ? aim.x : 0);
    this.#controller.hold("turn", turn, controls.axis("lower", "raise") - (sideways ? 0 : aim.y), stamp);
    move.mirror(controls.axis("left", "right"), controls.axis("forward", "back"));
    aim.mirror(controls.axis("anticlockwise", "clockwise"), controls.axis("raise", "lower"));
  }
}
