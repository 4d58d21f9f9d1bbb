import { clamp } from "../../kit/base/clamp.js";
import { Controls } from "../../kit/input/controls.js";
import { Pad } from "../../kit/input/pad.js";
import { find } from "../../kit/ui/dom.js";
import { catalogue } from "../catalogue.js";

// biome-ignore format: a line for each group of keys
const KEYS = {
  Space: "swing",
  Digit1: "buy0", Digit2: "buy1", Digit3: "buy2", Numpad1: "buy0", Numpad2: "buy1", Numpad3: "buy2",
};
const PAD = { A: "swing", RT: "swing", X: "buy0", Y: "buy1", B: "buy2", Start: "settings" };

/** After this many seconds everything is at rest, so a longer gap need not be replayed. */
const LONGEST_GAP = 3;

/** @typedef {{name: "press" | "release" | "cancel", stamp: number}} Move */

/** Turns the mouse, a finger, keys and a gamepad into the rules' commands. */
export class Input {
  /** @type {number | undefined} the page's time of the press that is being held */
  #pressed;
  /** @type {Move[] | undefined} what the player has done while the rules are not running */
  #unplayed;
  /** @type {number | undefined} the charge of a swing that waits for the rules, so that the arm stays back */
  unplayedCharge;
  /** @type {AudioBufferSourceNode | undefined} */
  #creak;
  #rules;
  #sounds;

  /**
   * @param {import("../../kit/rules/rules.js").Rules<any, any>} rules
   * @param {import("../../kit/sound/sounds.js").Sounds} sounds
   * @param {() => void} openSettings
   */
  constructor(rules, sounds, openSettings) {
    this.#rules = rules;
    this.#sounds = sounds;
    sounds.prepare("wind-up", "whoosh");
    const controls = new Controls(KEYS, {
      press: (action, stamp) => {
        if (action === "swing") this.#move({ name: "press", stamp });
        else if (action === "settings") openSettings();
        else this.buy(Number(action.at(-1)), stamp);
      },
      release: (action, stamp) => action === "swing" && this.#move({ name: "release", stamp }),
      cancel: (action, stamp) => action === "swing" && this.#move({ name: "cancel", stamp }),
    });
    controls.enabled = true;
    new Pad(controls, PAD);

    const canvas = find(".stage");
    controls.attach(canvas, "swing", { cancelOnLeave: true });
    // A finger is captured unasked, and would never be seen to leave.
    canvas.addEventListener("pointerdown", ({ pointerId }) => canvas.releasePointerCapture(pointerId));
    // Pointing takes the focus off a button that Tab reached, so that Space swings again.
    find("main").addEventListener("pointerdown", () =>
      /** @type {HTMLElement} */ (document.activeElement).blur(),
    );
  }

  /**
   * From 0 to 1 while the player holds, for the bar and the arm. The rules measure the hold for themselves.
   * @param {number} stamp
   */
  chargeAt(stamp) {
    if (this.#pressed === undefined) return undefined;
    return clamp((stamp - this.#pressed) / 1000 / catalogue.chargeSeconds, 0, 1);
  }

  /**
   * @param {number} place of the upgrade's button
   * @param {number} stamp
   */
  buy(place, stamp) {
    this.#rules.send("buy", { x: place, stamp });
  }

  /** Keeps the player's moves from now on, and a press already held, for rules that are about to start. */
  wait() {
    this.#unplayed ??= this.#pressed === undefined ? [] : [{ name: "press", stamp: this.#pressed }];
  }

  /** Runs the new game's stopped clock through the kept moves, so that each hold has its true length. */
  catchUp() {
    const moves = this.#unplayed ?? [];
    this.#unplayed = this.unplayedCharge = undefined;
    const { clock } = this.#rules;
    clock.stop();
    for (const [index, { name, stamp }] of moves.entries()) {
      this.#rules.send(name);
      const until = moves[index + 1]?.stamp ?? (name === "press" ? performance.now() : stamp);
      clock.now += Math.min((until - stamp) / 1000, LONGEST_GAP);
    }
    this.#rules.advance(performance.now());
  }

  /** @param {Move} move */
  #move(move) {
    const { name, stamp } = move;
    if (this.#unplayed) {
      this.#unplayed.push(move);
      if (name === "release") this.unplayedCharge = this.chargeAt(stamp);
    } else this.#rules.send(name, { stamp });
    this.#pressed = name === "press" ? stamp : undefined;
    this.#creak?.stop();
    this.#creak = name === "press" ? this.#sounds.play("wind-up") : undefined;
  }
}
