import { el, find, mark } from "../../../kit/ui/dom.js";
import { playersOf, SEATS, stateFor } from "../seats.js";
import { hand } from "./hand.js";
import { status } from "./status.js";

/** @import { Catalogue } from "../../protocol.js" */

/** A corner of the HUD for each player, and the clear part of the screen between them. */
export class Corners {
  #hud = find("#hud");
  #offer = find("#offer");
  #clearing = el("div", { id: "clearing" });
  /** @type {DOMRect | undefined} until it has been measured again */
  #clear;
  #catalogue = /** @type {Catalogue} */ ({});
  #roster;
  #corners;

  /**
   * @param {import("../../../kit/models/portrait.js").Portraits} portraits
   * @param {import("../roster.js").Roster} roster
   * @param {Pick<import("../../../kit/rules/rules.js").Rules<any, any>, "send">} rules
   */
  constructor(portraits, roster, rules) {
    this.#roster = roster;
    this.#corners = SEATS.map(({ colour }, seat) => {
      const own = status(portraits, roster, seat);
      const cards = hand(portraits, (name, details) => rules.send(name, { ...details, seat }));
      const attributes = { class: "player", "data-seat": seat, style: `--seat: ${colour}` };
      return { element: el("div", attributes, own.element, cards.element), own, cards };
    });
    this.#hud.append(
      this.#clearing,
      el("div", { id: "players" }, ...this.#corners.map(({ element }) => element)),
    );
    const observer = new ResizeObserver(() => {
      this.#clear = undefined;
    });
    for (const part of [this.#hud, this.#clearing, this.#offer]) observer.observe(part);
  }

  /** No card and no corner ever lies over it. While the HUD is hidden, it is the whole screen. */
  get clear() {
    this.#clear ??= this.#measure();
    if (this.#clear.width * this.#clear.height > 0) return this.#clear;
    this.#clear = undefined;
    return new DOMRect(0, 0, innerWidth, innerHeight);
  }

  #measure() {
    const { offsetTop, offsetHeight } = this.#offer;
    // It ends above a lone player's cards, whose height depends on their words.
    this.#clearing.style.maxHeight = offsetHeight > 0 ? `${offsetTop - this.#clearing.offsetTop}px` : "";
    return this.#clearing.getBoundingClientRect();
  }

  /** @param {import("../../modes/layer.js").Run} run */
  begin({ catalogue }) {
    const { loadouts, local } = this.#roster;
    this.#catalogue = catalogue;
    this.#clear = undefined;
    mark(this.#hud, "data-hands", local.length > 1 ? "several" : "one");
    mark(this.#hud, "data-heroes", loadouts.length);
    for (const [seat, { element }] of this.#corners.entries()) {
      element.hidden = seat >= loadouts.length;
      element.classList.toggle("own", local.includes(seat));
    }
  }

  /** @param {import("../../catalogue.js").Frame} frame */
  take({ state }) {
    const { local } = this.#roster;
    for (const seat of playersOf(state).keys()) {
      const { own, cards } = this.#corners[seat];
      const theirs = stateFor(state, seat);
      const device = this.#roster.deviceOf(seat);
      if (seat === local[0]) this.#hud.classList.toggle("down", Boolean(theirs.hero.down));
      own.show(theirs, this.#catalogue, device);
      // A lone player's cards lie where they do in a solo run.
      cards.show(theirs, this.#catalogue, local.length > 1 ? device : undefined);
    }
  }
}
