import { clamp } from "../../base/clamp.js";
import { isForFocus, isShortcut } from "../../input/focus.js";
import { anyDialogOpen } from "../../ui/dialogs.js";
import { el, fill, mark, write, writeChildren } from "../../ui/dom.js";
import { iconButton } from "../../ui/icon-button.js";
import { onLanguage, say } from "../../words/language.js";
import { clockTime, describe, disclaimer, marked } from "../captions.js";
import { symbol } from "../symbols.js";
import { SPEEDS } from "./playback.js";
import "./viewer.css";

const SKIP_SECONDS = 5;
/** A jump to a mark lands this long before it, so that it is seen to happen. */
const LEAD_SECONDS = 1;

let rewrite = () => {};
onLanguage(() => rewrite());

/**
 * Hides the drawings that a file has brought, and shows them again.
 * @param {import("../adapter.js").Drawings} wardrobe
 * @param {import("../adapter.js").Outline} config
 * @param {string[]} drawings
 */
function drawingsSwitch(wardrobe, config, drawings) {
  const eye = iconButton(symbol("eye"), "replays.hideDrawings", () => {
    const hide = eye.getAttribute("aria-pressed") !== "true";
    mark(eye, "aria-pressed", hide);
    writeChildren(eye, symbol(hide ? "eyeShut" : "eye"));
    wardrobe.wear(config, hide ? [] : drawings);
  });
  eye.id = "replay-drawings";
  mark(eye, "aria-pressed", false);
  return eye;
}

/** The controls under a replay: pause, speed, and a timeline with its marks. */
export class ViewerBar {
  #toggle = iconButton(symbol("pause"), "replays.pause", () => this.#pauseOrPlay());
  #time = el("output", { "aria-live": "off" });
  #slider = el("input", { type: "range", "data-label": "replays.timeline", min: 0, step: 1 });
  #speed = el("select", { id: "replay-speed", "data-label": "replays.speed" });
  #track = el("div", { class: "track" });
  #legend = el("ul");
  /** @type {number[]} in ticks */
  #marks = [];
  #listening = new AbortController();
  #bar;
  #rate;
  #playback;
  #looks;
  #onClose;

  /**
   * @param {import("../replays.js").Replays} replays
   * @param {import("./playback.js").Playback} playback
   * @param {import("../../rules/protocol.js").Timeline & {foreign: boolean}} timeline
   *   `foreign` if it is a file, whose moves have been checked but whose players cannot be
   * @param {() => void} onClose
   */
  constructor({ bundle, adapter, flow }, playback, { config, slowed, drawings, foreign }, onClose) {
    this.#rate = bundle.facts.rate;
    this.#playback = playback;
    this.#onClose = onClose;
    // A room's next match takes the screen without asking.
    flow.addEventListener("phase", () => flow.phase !== "watching" && this.#remove(), {
      signal: this.#listening.signal,
    });
    this.#looks = adapter.marks;
    this.#toggle.id = "replay-toggle";
    this.#toggle.classList.add("primary");
    this.#slider.max = String(Math.ceil(playback.length / this.#rate));
    this.#speed.append(...[...SPEEDS].map(([speed, name]) => el("option", { value: speed }, name)));
    this.#speed.value = "1";
    const caption = el("p", foreign ? { class: "foreign" } : {});
    rewrite = () => {
      const doubt = foreign ? [say("replays.unverified")] : [];
      const names = [...doubt, ...config.nicknames.filter(Boolean), ...describe(adapter, config)];
      const title = disclaimer(config) ?? marked(say("replays.replay"), slowed);
      writeChildren(caption, el("b", {}, title), names.join(" · "));
    };
    rewrite();
    const close = iconButton(symbol("close"), "replays.close", () => this.#close());
    close.id = "replay-close";
    const eye =
      adapter.drawings && drawings.some(Boolean) ? [drawingsSwitch(adapter.drawings, config, drawings)] : [];
    this.#bar = el(
      "section",
      { id: "viewer", "data-label": "replays.replay" },
      caption,
      this.#legend,
      this.#toggle,
      this.#time,
      el("div", { class: "timeline" }, this.#track, this.#slider),
      this.#speed,
      el("div", { class: "ends" }, ...eye, close),
    );
    document.body.append(this.#bar);
    this.#listen(() => flow.wake());
    this.draw();
    this.#toggle.focus();
  }

  /** @param {import("../../rules/protocol.js").Timeline} timeline of a replay that has been played through */
  showMarks({ marks }) {
    const shown = marks.filter(({ kind }) => this.#looks[kind]);
    this.#marks = shown.map(({ ticks }) => ticks);
    for (const { kind, ticks } of shown) {
      const pin = el("i", { "data-mark": this.#looks[kind] });
      fill(pin, ticks / this.#playback.length);
      this.#track.append(pin);
    }
    for (const look of new Set(shown.map(({ kind }) => this.#looks[kind]))) {
      const name = el("span", { "data-say": `replays.mark.${look}` });
      this.#legend.append(el("li", {}, el("i", { "data-mark": look }), name));
    }
  }

  draw() {
    const { ticks, length, paused, ended, held } = this.#playback;
    const time = `${clockTime(ticks / this.#rate)} / ${clockTime(length / this.#rate)}`;
    fill(this.#track, ticks / (length || 1));
    if (write(this.#time, time)) mark(this.#slider, "aria-valuetext", time);
    if (!held) this.#slider.value = ended ? this.#slider.max : String(Math.floor(ticks / this.#rate));
    const action = ended ? "again" : paused ? "play" : "pause";
    if (this.#toggle.dataset.label === `replays.${action}`) return;
    this.#toggle.dataset.label = `replays.${action}`;
    mark(this.#toggle, "aria-label", say(`replays.${action}`));
    writeChildren(this.#toggle, symbol(action));
  }

  /** @param {() => void} wake a paused picture is drawn again while the camera is moved */
  #listen(wake) {
    const playback = this.#playback;
    const { signal } = this.#listening;
    this.#slider.addEventListener("input", () => playback.seek(this.#slider.valueAsNumber * this.#rate));
    this.#slider.addEventListener("pointerdown", () => {
      playback.held = true;
    });
    const letGo = () => {
      if (playback.held) wake();
      playback.held = false;
    };
    for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, letGo, { signal });
    this.#speed.addEventListener("change", () => {
      playback.speed = Number(this.#speed.value);
    });
    const outside = (/** @type {Event} */ { target }) =>
      !(target instanceof Node && this.#bar.contains(target));
    for (const type of ["pointerup", "wheel", "click"])
      addEventListener(type, (event) => outside(event) && wake(), { signal, passive: true });
    addEventListener("pointermove", (event) => event.buttons && outside(event) && wake(), { signal });
    addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("keydown", wake, { signal });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (isShortcut(event) || anyDialogOpen()) return;
    const playback = this.#playback;
    const lead = LEAD_SECONDS * this.#rate;
    const stops = this.#marks.map((ticks) => ticks - lead);
    /** @type {Record<string, () => void>} */
    const actions = {
      Escape: () => this.#close(),
      Space: () => event.repeat || this.#pauseOrPlay(),
      ArrowLeft: () => playback.seek(playback.ticks - SKIP_SECONDS * this.#rate),
      ArrowRight: () => playback.seek(playback.ticks + SKIP_SECONDS * this.#rate),
      ArrowUp: () => this.#shiftSpeed(1),
      ArrowDown: () => this.#shiftSpeed(-1),
      PageUp: () => playback.seek(stops.findLast((stop) => stop < playback.ticks - lead) ?? 0),
      PageDown: () => playback.seek(stops.find((stop) => stop > playback.ticks) ?? playback.length),
      Home: () => playback.seek(0),
      End: () => playback.seek(playback.length),
    };
    const owner = event.code === "Space" ? "button, select" : "select";
    if (isForFocus(event) && event.target instanceof Element && event.target.matches(owner)) return;
    if (!actions[event.code]) return;
    event.preventDefault();
    actions[event.code]();
  }

  #pauseOrPlay() {
    this.#playback.toggle();
    this.draw();
  }

  /** @param {number} step */
  #shiftSpeed(step) {
    this.#speed.selectedIndex = clamp(this.#speed.selectedIndex + step, 0, SPEEDS.size - 1);
    this.#playback.speed = Number(this.#speed.value);
  }

  #close() {
    this.#remove();
    this.#onClose();
  }

  #remove() {
    this.#listening.abort();
    this.#bar.remove();
  }
}
