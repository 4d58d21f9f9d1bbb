import { DOUBLE_PRESS_MS } from "../../../kit/rules/repeat-guard.js";
import { el, find, mark, write, writeChildren } from "../../../kit/ui/dom.js";
import { iconButton } from "../../../kit/ui/icon-button.js";
import { say } from "../../../kit/words/language.js";
import { isAiming, VOLLEY } from "../../catalogue.js";
import { glyph } from "../../ui/glyphs.js";
import { seatName, teamName } from "../../ui/naming.js";
import { flag } from "../emblems.js";

/** @import { Frame, State } from "../../catalogue.js" */

/** @param {State} state whether people on this device have secrets from each other */
export const sharesVolley = ({ turns, tanks }) =>
  turns === VOLLEY && tanks.filter(({ own, fate }) => own && !fate).length > 1;

/** @param {State} state */
const owesTurn = (state) => (isAiming(state) || state.phase === "jump") && state.tanks[state.seat].own;

/**
 * The screen between people who aim one after another in a volley. It stays until the next of them says that
 * the others have looked away. After the last, it holds the launch until all are watching.
 */
export class HandOver {
  /** @type {"aim" | "launch" | undefined} */
  #step;
  /** The round and the seat of the latest turn that was announced. */
  #announced = "";
  #secret = false;
  #shownAt = 0;
  #flag = el("div", { class: "whose" });
  #title = el("h2", { id: "hand-over-title" });
  #advice = el("p");
  #roll = el("div", { class: "roll-call" });
  #go = el("button", { class: "primary", autofocus: "" });
  #dialog = el("dialog", { id: "hand-over", class: "sheet", "aria-labelledby": "hand-over-title" });
  #handlers;

  /**
   * @param {object} handlers
   * @param {(dialog: HTMLDialogElement) => void} handlers.interrupt pauses the match under a dialog
   * @param {(state: State) => void} handlers.onCover told when what was last on screen must leave no trace
   * @param {HTMLElement} aside what players who are out may do meanwhile
   */
  constructor(handlers, aside) {
    this.#handlers = handlers;
    const pause = () => handlers.interrupt(find("#paused", HTMLDialogElement));
    const form = el("form", { method: "dialog" }, this.#go);
    form.addEventListener("submit", (event) => {
      // The key or the pad's button that has just fired would also answer this.
      if (performance.now() - this.#shownAt < DOUBLE_PRESS_MS) event.preventDefault();
      else this.#step = undefined;
    });
    this.#dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      pause();
    });
    // A browser lets a second Esc close any dialog.
    this.#dialog.addEventListener(
      "close",
      () => this.#step && !this.#dialog.open && this.#dialog.showModal(),
    );
    const card = el("div", { class: "card" }, this.#flag, this.#title, this.#advice, form, this.#roll, aside);
    this.#dialog.append(card, iconButton(glyph("pause"), "pause", pause));
    // Keys and pads go to the last open dialog of the page, and every other opens over this one.
    document.body.prepend(this.#dialog);
  }

  /** Whether it hides the whole island. */
  get covers() {
    return this.#dialog.open && this.#secret;
  }

  close() {
    this.#step = undefined;
    this.#dialog.close();
  }

  /**
   * @param {Frame} frame
   * @param {boolean} pausable
   */
  take({ state, events, config }, pausable) {
    const turn = `${state.round} ${state.seat}`;
    if (config) this.#announced = "";
    if (sharesVolley(state) && owesTurn(state) && turn !== this.#announced) {
      this.#announced = turn;
      // A match that is carried on may be in the middle of someone's turn.
      this.#show("aim", state, Boolean(config) || state.tanks.some(({ own, ready }) => own && ready));
      if (!this.#dialog.open) this.#dialog.showModal();
    } else if (sharesVolley(state) && pausable && events.some(({ kind }) => kind === "reveal")) {
      this.#show("launch", state, true);
      this.#handlers.interrupt(this.#dialog);
    } else if (this.#step && (config || (this.#step === "aim" && !owesTurn(state)))) this.close();
    this.write(state);
  }

  /** @param {State} state */
  write({ tanks, seat, teamed }) {
    if (!this.#step) return;
    const launch = this.#step === "launch";
    const { colour, team } = tanks[seat];
    const name = seatName(tanks, seat);
    const first = !tanks.some(({ own, ready }) => own && ready);
    mark(this.#dialog, "data-colour", launch ? "" : colour);
    writeChildren(
      this.#flag,
      launch ? glyph("cataclysm") : flag(seat, colour),
      teamed && !launch ? teamName(team) : "",
    );
    write(
      this.#title,
      say(launch ? "handOver.allReady" : first ? "handOver.first" : "handOver.next", { name }),
    );
    write(this.#advice, say(launch ? "handOver.gather" : "handOver.lookAway"));
    write(this.#go, say(launch ? "handOver.launch" : "handOver.go"));
    const living = [...tanks.entries()].filter(([, { fate }]) => !fate);
    writeChildren(
      this.#roll,
      ...living.map(([index, tank]) =>
        el(
          "span",
          { "data-ready": String(launch || tank.ready) },
          flag(index, tank.colour),
          el("i", { class: "ready", role: "img", "data-label": "ready" }),
        ),
      ),
    );
  }

  /**
   * @param {"aim" | "launch"} step
   * @param {State} state
   * @param {boolean} secret
   */
  #show(step, state, secret) {
    this.#step = step;
    this.#secret = secret;
    this.#shownAt = performance.now();
    mark(this.#dialog, "data-secret", secret);
    if (secret) this.#handlers.onCover(state);
  }
}
