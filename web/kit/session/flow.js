import { rumble } from "../effects/rumble.js";
import { onLeaving } from "../input/interruptions.js";
import { anyDialogOpen } from "../ui/dialogs.js";
import { find } from "../ui/dom.js";
import { giveUp } from "../ui/fault.js";
import { HitStop } from "./hit-stop.js";
import { Loop } from "./loop.js";
import { PHASES } from "./phases.js";
import { StartupThrottle } from "./startup-throttle.js";

/** @import { FlowEvent, Phase } from "./phases.js" */

/** The ending is seen before the result covers it, and a last press of Space hits no button. */
const FINALE_SECONDS = 1.3;
/** A picture that should stand still is drawn for this long first, so that the camera can arrive. */
const SETTLING_SECONDS = 1.6;

/**
 * Waits for what play needs, and gives the rules a session. It says whether a game has begun after all.
 * @typedef {() => Promise<boolean>} Beginning
 */

/**
 * What a game does at each turn of the flow.
 * @template Frame
 * @typedef {object} Hooks
 * @property {() => void} showMenu
 * @property {(playing: boolean) => void} allowInput
 * @property {(seconds: number, stamp: number) => void} [steer] before the rules play a frame
 * @property {(seconds: number, stamp: number) => void} draw
 * @property {(frame: Frame) => number} [impact] how big a moment a frame holds, from 0 to 1
 * @property {(frame: Frame) => void} finish
 * @property {() => boolean} [lingers] holds the result back, while the ending is still being shown
 * @property {(frame: Frame) => void} showResult
 */

/**
 * Leads a 3D game through the table in `phases.js`, and fires `phase` at each change. A battle is paused for as
 * long as any dialog is open. When a dialog's button answers `again` or `menu`, it fires an event of that name.
 * @template State, Event
 */
export class Flow extends EventTarget {
  /** @type {Phase} */
  phase = "menu";
  /** A game or a replay is loading. No other can be begun meanwhile. */
  starting = false;
  /** The player went elsewhere while a battle was loading. */
  #away = false;
  #finaleLeft = 0;
  #settlingLeft = 0;
  /** @type {(stamp: number) => boolean} */
  #playReplay = () => false;
  #loop = new Loop((seconds, stamp) => this.#play(seconds, stamp));
  #hitStop = new HitStop();
  #throttle;
  #rules;
  #sounds;
  #hooks;

  /**
   * @param {object} kit
   * @param {import("../stage/stage.js").Stage} kit.stage
   * @param {import("../models/model-slots.js").ModelSlots} kit.modelSlots
   * @param {import("../rules/rules.js").Rules<State, Event>} kit.rules
   * @param {import("../sound/sounds.js").Sounds} kit.sounds
   * @param {Hooks<import("../rules/rules.js").Frame<State, Event>>} hooks
   */
  constructor({ stage, modelSlots, rules, sounds }, hooks) {
    super();
    this.#rules = rules;
    this.#sounds = sounds;
    this.#hooks = hooks;
    this.#throttle = stage.softwareOnly ? new StartupThrottle(rules.worker) : undefined;
    const redraw = () => this.#loop.redraw();
    const leave = () => {
      this.#away = true;
      if (this.#pausable) this.pause();
    };
    rules.listen((frame) => this.#feel(frame));
    onLeaving(leave);
    stage.addEventListener("lost", leave);
    stage.addEventListener("redraw", redraw);
    modelSlots.addEventListener("change", redraw);
    document.addEventListener(
      "close",
      ({ target }) => this.#answered(/** @type {HTMLDialogElement} */ (target)),
      true,
    );
    this.#enter("menu");
  }

  /** A frame that comes later than the player's leaving belongs to nothing on screen. */
  get wantsFrames() {
    return this.phase !== "menu" || this.starting;
  }

  /** @param {Beginning} begin */
  async start(begin) {
    if (!(await this.#begin("play", begin))) return false;
    if (anyDialogOpen()) this.#send("pause");
    else if (this.#away && this.#pausable) this.pause();
    return true;
  }

  /**
   * Shows a replay under the HUD, with the game's own input off.
   * @param {Beginning} begin
   * @param {(stamp: number) => boolean} play moves it on by a frame, and says whether it is running
   */
  watch(begin, play) {
    return this.#begin("watch", () => {
      this.#playReplay = play;
      return begin();
    });
  }

  /** Draws for a moment, though the game stands still. */
  wake() {
    this.#settlingLeft = SETTLING_SECONDS;
    this.#loop.start();
  }

  /** Shows the ending of a replay that has reached its outcome. */
  showEnding() {
    if (this.#rules.current?.outcome) this.#hooks.finish(this.#rules.current);
  }

  /** Opens the result again as it was, after its replay. */
  backToResult() {
    if (this.#send("report")) find("#result", HTMLDialogElement).showModal();
  }

  toMenu() {
    this.#send("quit");
    this.#hooks.showMenu();
  }

  pause() {
    if (this.#send("pause")) find("#paused", HTMLDialogElement).showModal();
  }

  /** @param {HTMLDialogElement} dialog */
  interrupt(dialog) {
    this.#send("pause");
    dialog.showModal();
  }

  /**
   * @param {FlowEvent} event which is sent once it has begun
   * @param {Beginning} begin
   */
  async #begin(event, begin) {
    if (this.starting || !PHASES[this.phase].on[event]) return false;
    this.starting = true;
    this.#away = document.hidden;
    const begun = await begin().catch(giveUp);
    this.starting = false;
    if (begun) this.#send(event);
    else if (this.phase !== "menu" && !anyDialogOpen()) this.toMenu();
    return begun;
  }

  /** @param {HTMLDialogElement} dialog which the player has just answered, or dismissed */
  #answered(dialog) {
    const answer = dialog.returnValue;
    dialog.returnValue = "";
    if (this.starting) return;
    if (answer === "again" || answer === "menu") this.dispatchEvent(new Event(answer));
    if (answer === "again") return;
    if (answer === "menu" || (dialog.id === "result" && this.phase === "result")) this.toMenu();
    else if (!anyDialogOpen()) this.#send("resume");
  }

  /**
   * @param {FlowEvent} event
   * @returns {boolean} whether it means anything in this phase
   */
  #send(event) {
    const next = PHASES[this.phase].on[event];
    if (next) this.#enter(next);
    return Boolean(next);
  }

  /** @param {Phase} phase */
  #enter(phase) {
    const { screen, input = false, music = false } = PHASES[phase];
    this.phase = phase;
    for (const id of ["menu", "hud"]) find(`#${id}`).hidden = screen !== id;
    this.#hooks.allowInput(input);
    this.#sounds.music = music;
    this.#rules.clock.stop();
    if (this.#frozen) this.#loop.stop();
    else this.#loop.start();
    this.dispatchEvent(new Event("phase"));
  }

  /** @param {import("../rules/rules.js").Frame<State, Event>} frame */
  #feel(frame) {
    const { clock, session } = this.#rules;
    const strength = frame.cut || clock.speed > 1 ? 0 : this.#hooks.impact?.(frame);
    if (!strength || !this.wantsFrames) return;
    this.#hitStop.strike(strength);
    if (session.seats.length > 0) rumble(strength);
  }

  get #pausable() {
    return this.#rules.session.pausable;
  }

  get #frozen() {
    return this.phase === "paused" && this.#pausable;
  }

  /**
   * @param {number} seconds
   * @param {number} stamp
   */
  #play(seconds, stamp) {
    if (this.#throttle?.skips(stamp, this.starting)) {
      // The menu's rare frames are stills, or its camera would take seconds to arrive.
      if (this.phase === "menu" && !this.starting) this.#loop.forgetTime();
      return;
    }
    // Some dialogs come unasked, as a friend's toy does.
    if (this.phase === "battle" && anyDialogOpen()) this.#send("pause");
    const frame = this.#rules.current;
    this.#settlingLeft -= seconds;
    if (this.phase === "watching" || this.#frozen) {
      const running = this.phase === "watching" && this.#playReplay(stamp);
      if (!running && this.#settlingLeft <= 0) this.#loop.stop();
    } else if (frame && PHASES[this.phase].on.end) {
      this.#hooks.steer?.(seconds, stamp);
      this.#rules.advance(stamp);
      if (frame.outcome) {
        this.#finaleLeft = FINALE_SECONDS;
        this.#send("end");
        this.#hooks.finish(frame);
      }
    } else if (frame && this.phase === "finale") {
      this.#finaleLeft -= seconds;
      if (this.#finaleLeft <= 0 && !this.#hooks.lingers?.()) {
        this.#send("report");
        this.#hooks.showResult(frame);
      }
    }
    const pace = this.phase === "battle" ? this.#rules.clock.pace : 1;
    if (!this.#hitStop.holds(seconds)) this.#hooks.draw(seconds * pace, stamp);
  }
}
