import bundle from "virtual:game/odd-arms";
import { onLeaving } from "../kit/input/interruptions.js";
import { onTap } from "../kit/input/tap.js";
import { Loop } from "../kit/loop.js";
import { Rules } from "../kit/rules/rules.js";
import { nextSeed } from "../kit/seed.js";
import { Sounds } from "../kit/sounds.js";
import { find } from "../kit/ui/dom.js";
import { Hands } from "./hands.js";
import { Loading } from "./loading.js";
import { enterRun } from "./record.js";
import { World } from "./scene/world.js";
import { Hud } from "./ui/hud.js";
import { makeYours, welcomeImports } from "./ui/make-yours.js";
import { Menu } from "./ui/menu.js";
import { showResult } from "./ui/result.js";

/** @import { Frame, Happening, State } from "./catalogue.js" */

const FAST_FORWARD = 8;
/** The win or the fall is seen before the result covers it, and a last press of Space hits no button. */
const FINALE_SECONDS = 1.3;

/** Leads from the menu through a run to its result, and draws whichever is on. */
export class Game {
  /** @type {"menu" | "starting" | "battle" | "paused" | "finale" | "result"} */
  #phase = "menu";
  /** @type {{seed: number, bot?: string}} */
  #run = { seed: 0 };
  #finaleLeft = 0;
  #sounds = new Sounds(bundle);
  #loop = new Loop((seconds, stamp) => this.#draw(seconds, stamp));
  #paused = find("#paused", HTMLDialogElement);
  /** @type {Rules<State, Happening>} */
  #rules;
  #loading;
  #world;
  #menu;
  #hud;
  #hands;

  /**
   * @param {import("../kit/stage/stage.js").Stage} stage
   * @param {import("../kit/models/wardrobe.js").Wardrobe} wardrobe
   * @param {import("../kit/models/portrait.js").Portraits} portraits
   */
  constructor(stage, wardrobe, portraits) {
    this.#world = new World(stage, wardrobe, portraits, this.#sounds);
    this.#menu = new Menu(portraits, {
      onChoice: (loadout, armed) => this.#world.present(loadout, armed),
      onPress: () => this.#sounds.play("select"),
      onPlay: (bot) => this.#start(bot),
    });
    this.#loading = new Loading(wardrobe, this.#menu.loadout);
    this.#rules = new Rules(bundle, {
      onFrame: (frame) => this.#take(frame),
      onProgress: (fraction) => this.#loading.show("rules", fraction),
    });
    this.#hands = new Hands(this.#rules, () => this.pause());
    this.#hud = new Hud(portraits, (index, stamp) => this.#rules.send("pick", { x: index, stamp }));

    onLeaving(() => this.pause());
    onTap(find("#pause"), () => this.pause());
    onTap(find("#hurry"), () => this.#hurry(this.#rules.clock.speed === 1));
    stage.addEventListener("lost", () => this.pause());
    stage.addEventListener("stale", () => this.#loop.redraw());
    wardrobe.addEventListener("change", () => this.#loop.redraw());
    for (const dialog of [this.#paused, find("#result", HTMLDialogElement)]) {
      dialog.append(makeYours());
      dialog.addEventListener("close", () => this.#goOn(dialog));
    }
    welcomeImports(wardrobe, portraits, () => this.#menu.loadout);
    this.#enter("menu");
  }

  pause() {
    if (this.#phase !== "battle") return;
    this.#enter("paused");
    this.#paused.showModal();
  }

  /** @param {HTMLDialogElement} dialog which the player has just answered, or dismissed */
  #goOn(dialog) {
    const answer = dialog.returnValue;
    dialog.returnValue = "";
    if (answer === "again") this.#start(this.#run.bot);
    else if (answer !== "loadout" && this.#phase === "paused") this.#enter("battle");
    else {
      this.#enter("menu");
      this.#menu.open("loadout");
    }
  }

  /** @param {string} [bot] */
  async #start(bot) {
    if (this.#phase === "starting") return;
    this.#phase = "starting";
    this.#menu.waiting = true;
    const { loadout } = this.#menu;
    await Promise.all([this.#loading.forBattle(loadout), this.#rules.ready]);
    this.#run = { seed: nextSeed(), bot };
    this.#world.beginBattle(loadout);
    this.#hud.begin(loadout, Boolean(bot));
    await this.#rules.start({ ...loadout, bot }, this.#run.seed);
    this.#menu.waiting = false;
    this.#hurry(false);
    this.#enter("battle");
    if (document.hidden) this.pause();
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

  /** @param {boolean} fast */
  #hurry(fast) {
    this.#rules.clock.speed = fast ? FAST_FORWARD : 1;
    find("#hurry").setAttribute("aria-pressed", String(fast));
  }

  /** @param {Frame} frame */
  #take(frame) {
    if (this.#phase === "menu") return;
    this.#world.battle.take(frame);
    this.#hud.take(frame);
  }

  /**
   * @param {number} seconds
   * @param {number} stamp
   */
  #draw(seconds, stamp) {
    const frame = this.#rules.current;
    if (this.#phase === "battle") {
      this.#rules.advance(stamp);
      if (frame?.outcome) this.#end(frame);
    } else if (this.#phase === "finale" && frame) {
      this.#finaleLeft -= seconds;
      if (this.#finaleLeft <= 0) this.#showResult(frame);
    }
    this.#world.draw(seconds, this.#rules.blend, this.#run.bot ? undefined : this.#hands.heading);
  }

  /** @param {Frame} frame */
  #end({ outcome }) {
    this.#finaleLeft = FINALE_SECONDS;
    this.#enter("finale");
    this.#world.battle.finish(outcome === "win");
  }

  /** @param {Frame} frame */
  #showResult(frame) {
    this.#enter("result");
    showResult(frame, { seed: this.#run.seed, newBest: !this.#run.bot && enterRun(frame.state) });
  }
}
