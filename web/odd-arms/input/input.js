import { Controls } from "../../kit/input/controls.js";
import { Pad } from "../../kit/input/pad.js";
import { Stick } from "../../kit/input/stick.js";
import { find } from "../../kit/ui/dom.js";

// biome-ignore format: a line for each group of keys
const KEYS = {
  KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right",
  ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right",
  Space: "dash", KeyQ: "nova", KeyR: "reroll", Escape: "pause",
  Digit1: "pick0", Digit2: "pick1", Digit3: "pick2", Numpad1: "pick0", Numpad2: "pick1", Numpad3: "pick2",
};

// biome-ignore format: a line for each group of buttons
const PAD = {
  Up: "up", Left: "left", Down: "down", Right: "right",
  A: "dash", RT: "dash", RB: "nova", LT: "nova", Start: "pause",
  X: "pick0", Y: "pick1", B: "pick2", LB: "reroll",
};

const WALKING = ["up", "left", "down", "right"];

/** The rules have answered a press by then. */
const ANSWER_MS = 60;

/** Turns keys, thumbs and a gamepad into the rules' commands. */
export class Input {
  #heading = { x: 0, z: 0 };
  #dashUntil = 0;
  #rules;
  #controls;
  #stick;
  #pad;

  /**
   * @param {import("../../kit/rules/rules.js").Rules<any, any>} rules
   * @param {() => void} pause
   */
  constructor(rules, pause) {
    this.#rules = rules;
    const steer = (/** @type {number} */ stamp) => this.#steer(stamp);
    this.#controls = new Controls(
      KEYS,
      {
        press: (action, stamp) => {
          if (action === "dash") this.#dashUntil = stamp + ANSWER_MS;
          if (action === "pause") pause();
          else if (["dash", "nova", "reroll"].includes(action)) rules.send(action, { stamp });
          else if (action.startsWith("pick")) rules.send("pick", { x: Number(action.at(-1)), stamp });
          else steer(stamp);
        },
        release: (_, stamp) => steer(stamp),
        cancel: (_, stamp) => steer(stamp),
      },
      WALKING,
    );
    this.#controls.attach(find("#dash"), "dash");
    this.#controls.attach(find("#nova"), "nova");
    this.#stick = new Stick(find("#stick"), steer);
    this.#pad = new Pad(this.#controls, PAD, steer);

    // The thumb controls show for whoever last used a finger, on any kind of device.
    const useThumbs = (/** @type {boolean} */ thumbs) => document.body.classList.toggle("thumbs", thumbs);
    useThumbs(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", ({ pointerType }) => pointerType === "touch" && useThumbs(true));
    addEventListener("keydown", ({ code }) => code in KEYS && useThumbs(false));
  }

  /** @returns {import("../scene/layers/hero.js").Steering} */
  get wish() {
    return { ...this.#heading, dash: performance.now() < this.#dashUntil };
  }

  /** @param {boolean} enabled */
  set enabled(enabled) {
    this.#controls.enabled = enabled;
    if (!enabled) this.#stick.letGo(performance.now());
  }

  /** @param {number} stamp */
  #steer(stamp) {
    const x = this.#controls.axis("left", "right") + this.#stick.x + this.#pad.axes[0];
    const z = this.#controls.axis("up", "down") + this.#stick.y + this.#pad.axes[1];
    if (x === this.#heading.x && z === this.#heading.z) return;
    this.#heading = { x, z };
    this.#rules.send("move", { x, y: z, stamp });
  }
}
