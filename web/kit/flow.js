import { onLeaving } from "./input/interruptions.js";
import { Loop } from "./loop.js";
import { anyDialogOpen } from "./ui/dialogs.js";
import { find } from "./ui/dom.js";
import { giveUp } from "./ui/fault.js";

/** The ending is seen before the result covers it, and a last press of Space hits no button. */
const FINALE_SECONDS = 1.3;
/** Without a GPU, frames are this far apart while Python is being fetched. */
const REST_MS = 1000;
/** A picture that should stand still is drawn for this long first, so that the camera can arrive. */
const SETTLING_SECONDS = 1.6;

/**
 * Waits for what play needs, and starts the rules. Gives false if no game has begun after all.
 * @typedef {() => Promise<boolean | void>} Beginning
 */

/**
 * What a game does at each turn of the flow.
 * @template Frame
 * @typedef {object} Hooks
 * @property {() => void} showMenu
 * @property {Beginning} begin
 * @property {(playing: boolean) => void} allowInput
 * @property {(seconds: number, stamp: number) => void} [steer] before the rules play a frame
 * @property {(seconds: number, stamp: number) => void} draw
 * @property {(frame: Frame) => void} finish
 * @property {() => boolean} [lingers] holds the result back, while the ending is still being shown
 * @property {(frame: Frame) => void} showResult
 */

/**
 * Leads a 3D game from `#menu` through a battle under `#hud` to `#result`. A battle stands still for as long
 * as any dialog is open, unless others are playing it too. A dialog's button may answer `again` or `menu`.
 * It fires `phase` at each change.
 * @template State, Event
 */
export class Flow extends EventTarget {
  /** @type {"menu" | "battle" | "paused" | "finale" | "result" | "watching"} */
  phase = "menu";
  starting = false;
  /** The player went elsewhere while a battle was loading. */
  #away = false;
  #finaleLeft = 0;
  #settlingLeft = 0;
  /** @type {(stamp: number) => boolean} */
  #playReplay = () => false;
  /** @type {Beginning | undefined} */
  #again;
  /** @type {"fetching" | "starting" | "ready"} */
  #python = "fetching";
  /** @type {number | undefined} */
  #restsUntil = performance.now() + REST_MS / 2;
  #softwareOnly;
  #loop = new Loop((seconds, stamp) => this.#play(seconds, stamp));
  #rules;
  #sounds;
  #hooks;

  /**
   * @param {object} kit
   * @param {import("./stage/stage.js").Stage} kit.stage
   * @param {import("./models/model-slots.js").ModelSlots} kit.modelSlots
   * @param {import("./rules/rules.js").Rules<State, Event>} kit.rules
   * @param {import("./sound/sounds.js").Sounds} kit.sounds
   * @param {Hooks<import("./rules/rules.js").Frame<State, Event>>} hooks
   */
  constructor({ stage, modelSlots, rules, sounds }, hooks) {
    super();
    this.#rules = rules;
    this.#sounds = sounds;
    this.#hooks = hooks;
    this.#softwareOnly = stage.softwareOnly;
    rules.worker.arrived.then(async () => {
      this.#python = "starting";
      await rules.ready;
      this.#python = "ready";
    });
    const redraw = () => this.#loop.redraw();
    const leave = () => {
      this.#away = true;
      if (rules.pausable) this.pause();
    };
    onLeaving(leave);
    stage.addEventListener("lost", leave);
    stage.addEventListener("redraw", redraw);
    modelSlots.addEventListener("change", redraw);
    document.addEventListener(
      "close",
      ({ target }) => this.#goOn(/** @type {HTMLDialogElement} */ (target)),
      true,
    );
    this.#enter("menu");
  }

  /** A frame that comes later than the player's leaving belongs to nothing on screen. */
  get wantsFrames() {
    return this.phase !== "menu" || this.starting;
  }

  /**
   * @param {Beginning} [begin] in place of the usual one
   * @param {Beginning} [again] what a dialog's `again` will begin, in place of the usual one
   */
  async start(begin = this.#hooks.begin, again = undefined) {
    if (!(await this.#begin(begin))) return false;
    this.#again = again;
    this.#enter(anyDialogOpen() ? "paused" : "battle");
    if (this.#away && this.#rules.pausable) this.pause();
    return true;
  }

  /**
   * Shows a replay under the HUD, with the game's own input off.
   * @param {Beginning} begin
   * @param {(stamp: number) => boolean} play moves it on by a frame, and says whether it is running
   */
  async watch(begin, play) {
    if (!(await this.#begin(begin))) return false;
    this.#playReplay = play;
    this.#enter("watching");
    return true;
  }

  /** Draws for a moment, though the game stands still. */
  wake() {
    this.#settlingLeft = SETTLING_SECONDS;
    this.#loop.start();
  }

  /** Hooks the ending of a replay that has reached its outcome. */
  showEnding() {
    if (this.#rules.current?.outcome) this.#hooks.finish(this.#rules.current);
  }

  /** Opens the result again as it was, after its replay. */
  backToResult() {
    this.#enter("result");
    find("#result", HTMLDialogElement).showModal();
  }

  toMenu() {
    this.#enter("menu");
    this.#hooks.showMenu();
  }

  pause() {
    if (this.phase === "battle") this.interrupt(find("#paused", HTMLDialogElement));
  }

  /** @param {HTMLDialogElement} dialog */
  interrupt(dialog) {
    if (this.phase === "battle") this.#enter("paused");
    dialog.showModal();
  }

  /** @param {Beginning} begin */
  async #begin(begin) {
    if (this.starting) return false;
    this.starting = true;
    this.#away = document.hidden;
    const begun = (await begin().catch(giveUp)) !== false;
    this.starting = false;
    if (!begun && this.phase !== "menu" && !anyDialogOpen()) this.toMenu();
    return begun;
  }

  /** @param {HTMLDialogElement} dialog which the player has just answered, or dismissed */
  #goOn(dialog) {
    const answer = dialog.returnValue;
    dialog.returnValue = "";
    if (answer === "again") this.start(this.#again, this.#again);
    else if (answer === "menu" || (dialog.id === "result" && this.phase === "result" && !this.starting))
      this.toMenu();
    else if (this.phase === "paused" && !anyDialogOpen()) this.#enter("battle");
  }

  /** @param {Flow<State, Event>["phase"]} phase */
  #enter(phase) {
    this.phase = phase;
    find("#menu").hidden = phase !== "menu";
    find("#hud").hidden = !["battle", "paused", "watching"].includes(phase);
    this.#hooks.allowInput(phase === "battle");
    this.#sounds.music = ["menu", "battle", "watching"].includes(phase);
    this.#rules.clock.stop();
    if (phase === "paused" && !this.#timeRuns) this.#loop.stop();
    else this.#loop.start();
    this.dispatchEvent(new Event("phase"));
  }

  get #timeRuns() {
    return this.phase === "battle" || (this.phase === "paused" && !this.#rules.pausable);
  }

  /**
   * Without a GPU, drawing takes every core, which Python or a battle needs in order to start.
   * @param {number} stamp
   */
  #rests(stamp) {
    if (this.#python !== "fetching") return this.#python === "starting" || this.starting;
    // A frame may itself take a second, so the rest is counted from the next one.
    this.#restsUntil ??= stamp + REST_MS;
    if (stamp < this.#restsUntil) return true;
    this.#restsUntil = undefined;
    return false;
  }

  /**
   * @param {number} seconds
   * @param {number} stamp
   */
  #play(seconds, stamp) {
    if (this.#softwareOnly && this.#rests(stamp)) return;
    const frame = this.#rules.current;
    this.#settlingLeft -= seconds;
    if (this.phase === "watching" || (this.phase === "paused" && !this.#timeRuns)) {
      const running = this.phase === "watching" && this.#playReplay(stamp);
      if (!running && this.#settlingLeft <= 0) this.#loop.stop();
    } else if (frame && this.#timeRuns) {
      this.#hooks.steer?.(seconds, stamp);
      this.#rules.advance(stamp);
      if (frame.outcome) {
        this.#finaleLeft = FINALE_SECONDS;
        this.#enter("finale");
        this.#hooks.finish(frame);
      }
    } else if (frame && this.phase === "finale") {
      this.#finaleLeft -= seconds;
      if (this.#finaleLeft <= 0 && !this.#hooks.lingers?.()) {
        this.#enter("result");
        this.#hooks.showResult(frame);
      }
    }
    this.#hooks.draw(seconds, stamp);
  }
}
