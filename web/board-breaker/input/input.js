import { clamp } from "../../kit/base/clamp.js";
import { ScreenButton } from "../../kit/input/devices/screen-button.js";
import { InputRouter } from "../../kit/input/router.js";
import { settings } from "../../kit/settings/settings.js";
import { find } from "../../kit/ui/dom.js";
import { catalogue } from "../catalogue.js";
import { BINDINGS } from "./bindings.js";

/** After this many seconds everything is at rest, so a longer gap need not be replayed. */
const LONGEST_GAP = 3;

/** @typedef {{name: "press" | "release" | "cancel", stamp: number}} Move */

/** Turns the player's actions into the rules' commands. */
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
    this.router = new InputRouter(BINDINGS, {
      press: (action, _seat, stamp) => {
        if (action === "swing")
          this.#move({ name: this.#pressed === undefined ? "press" : "release", stamp });
        else if (action === "settings") openSettings();
        else this.buy(Number(action.at(-1)), stamp);
      },
      release: (action, _seat, stamp) =>
        action === "swing" && !settings.data.twoPresses && this.#move({ name: "release", stamp }),
      cancel: (action, _seat, stamp) => action === "swing" && this.#cancel(stamp),
    });
    this.router.enabled = true;
    this.router.onStop((stamp) => this.#cancel(stamp));
    new ScreenButton(this.router, find(".stage"), "Stage", { surface: true });
  }

  /**
   * From 0 to 1 while the player holds, for the bar and the arm. The rules measure the hold for themselves.
   * @param {number} stamp
   */
  chargeAt(stamp) {
    if (this.#pressed === undefined) return undefined;
    return clamp(((stamp - this.#pressed) * settings.data.speed) / 1000 / catalogue.chargeSeconds, 0, 1);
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
      clock.now += Math.min(((until - stamp) * settings.data.speed) / 1000, LONGEST_GAP);
    }
    this.#rules.advance(performance.now());
  }

  /** @param {number} stamp */
  #cancel(stamp) {
    if (this.#pressed !== undefined) this.#move({ name: "cancel", stamp });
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
