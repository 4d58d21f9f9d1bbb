import bundle from "virtual:game/board-breaker";
import { Rules } from "../kit/rules/rules.js";
import { RulesWorker } from "../kit/rules/rules-worker.js";
import { newSession } from "../kit/session/local.js";
import { Loop } from "../kit/session/loop.js";
import { Sounds } from "../kit/sound/sounds.js";
import { find } from "../kit/ui/dom.js";
import { Progress } from "../kit/ui/progress.js";
import { catalogue } from "./catalogue.js";
import { Input } from "./input/input.js";
import { record, replace } from "./record.js";
import { Scene } from "./scene/scene.js";
import { Hud } from "./ui/hud.js";
import { Shop } from "./ui/shop.js";

/** @import { Frame } from "./catalogue.js" */
/** @import { Event, State } from "./protocol.js" */

/** Joins input, the rules, the record and the picture. */
export class Game {
  #worker = new RulesWorker(bundle);
  #sounds = new Sounds(bundle, this.#worker.arrived);
  #scene = new Scene(find(".stage", HTMLCanvasElement), this.#sounds);
  #hud = new Hud();
  #progress = new Progress(find("#loading"), { rules: 0.99, start: 0.01 });
  #shop = new Shop((place, stamp) => this.#input.buy(place, stamp));
  /** @type {Rules<State, Event>} */
  #rules = new Rules(this.#worker, (frame) => this.#take(frame), ["buy"]);
  /** The stored progress that the rules build on. */
  #base = record.data;
  /** @type {Event[]} what has happened since */
  #unsaved = [];
  #input;

  /** @param {() => void} openSettings */
  constructor(openSettings) {
    this.#worker.onProgress = (fraction) => this.#progress.show("rules", fraction);
    this.#input = new Input(this.#rules, this.#sounds, openSettings);
    new Loop((seconds, stamp) => this.#draw(seconds, stamp)).start();
    this.#start();
  }

  get router() {
    return this.#input.router;
  }

  renew() {
    this.#unsaved = [];
    this.#start();
  }

  async #start() {
    this.#input.wait();
    await this.#rules.ready;
    const python = await this.#worker.python;
    this.#base = record.data;
    await this.#rules.play(newSession(python, { setup: { ...this.#base, unsaved: this.#unsaved } }));
    this.#progress.show("start", 1);
    this.#input.catchUp();
  }

  /** @param {Frame} frame */
  #take({ state, events }) {
    for (const event of events) {
      this.#scene.show(event, state);
      if (event.kind === "purchase") this.#shop.celebrate(event.upgrade);
    }
    this.#shop.show(state);
    if (replace(this.#base, state.progress)) {
      this.#base = state.progress;
      this.#unsaved = [];
    } else {
      // Another tab or a reset has changed the record, and the rules begin again from it.
      this.#unsaved.push(...events);
      this.#start();
    }
  }

  /**
   * @param {number} seconds
   * @param {number} stamp
   */
  #draw(seconds, stamp) {
    const rules = this.#rules;
    rules.advance(stamp);
    const now = rules.current?.state ?? catalogue.opening;
    const before = (rules.current && rules.previous?.state) ?? now;
    const charge = this.#input.chargeAt(stamp);
    this.#scene.draw(
      seconds * rules.clock.pace,
      { before, now, blend: rules.blend },
      charge ?? this.#input.unplayedCharge,
    );
    this.#hud.show(charge, now.swing);
  }
}
