import bundle from "virtual:game/crazy-tanks";
import { onLeaving } from "../kit/input/interruptions.js";
import { Loop } from "../kit/loop.js";
import { Rules } from "../kit/rules/rules.js";
import { nextSeed } from "../kit/seed.js";
import { Sounds } from "../kit/sounds.js";
import { find } from "../kit/ui/dom.js";
import { Progress } from "../kit/ui/progress.js";
import { CameraHands } from "./camera-hands.js";
import { awaitsPlayer } from "./catalogue.js";
import { Gunner } from "./gunner.js";
import { Hands } from "./hands.js";
import { World } from "./scene/world.js";
import { Hud } from "./ui/hud.js";
import { Menu } from "./ui/menu.js";
import { Result } from "./ui/result.js";

/** @import { Frame, Happening, State } from "./catalogue.js" */

/** The winner is seen before the result covers it. */
const FINALE_SECONDS = 1.2;

/** Leads from the menu through a match to its result, and draws whichever is on. */
export class Game {
  /** @type {"menu" | "battle" | "paused" | "finale" | "result"} */
  #phase = "menu";
  #starting = false;
  #finaleLeft = 0;
  #sounds = new Sounds(bundle);
  #loop = new Loop((seconds, stamp) => this.#draw(seconds, stamp));
  #progress = new Progress(find("#loading"), { rules: 0.8, models: 0.2 });
  #result = new Result();
  /** @type {Rules<State, Happening>} */
  #rules;
  #models;
  #world;
  #menu;
  #gunner;
  #hands;
  #hud;

  /**
   * @param {import("../kit/stage/stage.js").Stage} stage
   * @param {import("../kit/models/wardrobe.js").Wardrobe} wardrobe
   */
  constructor(stage, wardrobe) {
    this.#models = wardrobe.load(Object.keys(bundle.models.slots), (done) =>
      this.#progress.show("models", done),
    );
    this.#rules = new Rules(bundle, {
      onFrame: (frame) => this.#take(frame),
      onProgress: (done) => this.#progress.show("rules", done),
    });
    this.#world = new World(stage, wardrobe, this.#sounds);
    this.#menu = new Menu({ onPick: (tank) => this.#world.salute(tank), onStart: () => this.#start() });
    this.#gunner = new Gunner(this.#rules);
    this.#hands = new Hands(this.#gunner, this.#world, () => this.pause());
    this.#hud = new Hud(this.#gunner, this.#world);
    new CameraHands(stage.renderer.domElement, this.#world.director);

    onLeaving(() => this.pause());
    stage.addEventListener("lost", () => this.pause());
    stage.addEventListener("stale", () => this.#loop.redraw());
    wardrobe.addEventListener("change", () => this.#loop.redraw());
    document.addEventListener(
      "close",
      ({ target }) => this.#goOn(/** @type {HTMLDialogElement} */ (target)),
      true,
    );
    this.#toMenu();
  }

  pause() {
    if (this.#phase === "battle") this.interrupt(find("#paused", HTMLDialogElement));
  }

  /** @param {HTMLDialogElement} dialog a match stands still for as long as one is open */
  interrupt(dialog) {
    if (this.#phase === "battle") this.#enter("paused");
    dialog.showModal();
  }

  /** @param {HTMLDialogElement} dialog which the player has just answered, or dismissed */
  #goOn(dialog) {
    const answer = dialog.returnValue;
    dialog.returnValue = "";
    if (answer === "again") this.#start();
    else if (answer === "menu" || dialog.id === "result") this.#toMenu();
    else if (this.#phase === "paused" && !document.querySelector("dialog[open]")) this.#enter("battle");
  }

  #toMenu() {
    this.#world.showPoster();
    this.#enter("menu");
  }

  async #start() {
    if (this.#starting) return;
    this.#starting = this.#menu.waiting = true;
    await Promise.all([this.#models, this.#rules.ready]);
    await this.#rules.start({ seats: this.#menu.seats }, nextSeed());
    this.#starting = this.#menu.waiting = false;
    this.#enter("battle");
    if (document.hidden || document.querySelector("dialog[open]")) this.pause();
  }

  /** @param {"menu" | "battle" | "paused" | "finale" | "result"} phase */
  #enter(phase) {
    this.#phase = phase;
    find("#menu").hidden = phase !== "menu";
    find("#hud").hidden = phase !== "battle" && phase !== "paused";
    this.#hands.enabled = phase === "battle";
    this.#sounds.music = phase === "menu" || phase === "battle";
    this.#rules.clock.stop();
    if (phase === "paused") this.#loop.stop();
    else this.#loop.start();
  }

  /** @param {Frame} frame */
  #take(frame) {
    if (this.#phase === "menu" && !this.#starting) return;
    for (const listener of [this.#gunner, this.#world, this.#hud, this.#result]) listener.take(frame);
    if (awaitsPlayer(frame.state) && frame.events.some(({ kind }) => kind === "turn"))
      this.#sounds.play("turn");
  }

  /**
   * @param {number} seconds
   * @param {number} stamp
   */
  #draw(seconds, stamp) {
    const { previous, current, blend } = this.#rules;
    if (this.#phase === "menu") {
      this.#world.drawPoster(this.#menu.seats, find("#poster").getBoundingClientRect(), seconds);
      return;
    }
    if (!previous || !current) return;
    if (this.#phase === "battle") {
      this.#hands.update(seconds, stamp);
      this.#rules.advance(stamp);
      if (current.outcome) this.#end(current.outcome);
    } else if (this.#phase === "finale") {
      this.#finaleLeft -= seconds;
      if (this.#finaleLeft <= 0) this.#showResult(current);
    }
    const moment = { previous: previous.state, state: current.state, blend, hurried: this.#gunner.hurried };
    this.#world.drawMatch(
      moment,
      find(current.outcome ? "#podium" : "#window").getBoundingClientRect(),
      seconds,
    );
    this.#hud.draw(current, seconds, stamp);
  }

  /** @param {string} outcome */
  #end(outcome) {
    this.#finaleLeft = FINALE_SECONDS;
    this.#enter("finale");
    this.#sounds.play(outcome === "win" ? "win" : "loss");
  }

  /** @param {Frame} frame */
  #showResult(frame) {
    this.#enter("result");
    this.#result.show(frame);
  }
}
