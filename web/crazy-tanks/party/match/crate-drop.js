import { onTap } from "../../../kit/input/tap.js";
import { button, el, mark, write } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { say } from "../../../kit/words/language.js";
import { line, solid } from "../../ui/glyphs.js";
import { badge, seatName } from "../../ui/naming.js";
import { flag, teamSign } from "../emblems.js";
import { onMap, paintMap, spotBeside, spotUnder } from "./island-map.js";

/** @import { State } from "../../catalogue.js" */

const parachute = () =>
  drawing(solid("M2 10a10 8.5 0 0 1 20 0zM8.5 16h7v6.5h-7z") + line("M4 10l5.5 6M20 10l-5.5 6"));

/** @param {State} state whose seats on this page are out, and have crates left */
export const givers = ({ tanks, phase }) =>
  phase === "over" ? [] : tanks.flatMap(({ own, fate, gifts }, seat) => (own && fate && gifts ? [seat] : []));

/** Lets a player who is out choose on a map where the next crate falls. */
export class CrateDrop {
  /** @type {State | undefined} */
  #state;
  #giver = 0;
  /** @type {Map<number, {x: number, z: number}>} by seat: what the rules may not have heard yet */
  #asked = new Map();
  #who = el("div", { class: "givers" });
  #canvas = el("canvas");
  #markers = el("div");
  #crate = el("i", { class: "wish" }, parachute());
  #advice = el("p", { role: "status" });
  #done = el("button", { class: "primary", "data-say": "drop.done" });
  #dialog = el(
    "dialog",
    { id: "crate-drop", class: "sheet", "data-label": "drop" },
    el("h2", { "data-say": "drop" }),
    this.#who,
    el("div", { class: "map" }, this.#canvas, this.#markers, this.#crate),
    this.#advice,
    el("form", { method: "dialog" }, this.#done),
  );
  #ground;
  #handlers;

  /**
   * @param {import("../../scene/land/height-map.js").HeightMap} ground
   * @param {{interrupt: (dialog: HTMLDialogElement) => void, send: (seat: number, x: number, z: number) => void}} handlers
   */
  constructor(ground, handlers) {
    this.#ground = ground;
    this.#handlers = handlers;
    this.#canvas.addEventListener("click", (event) => this.#choose(spotUnder(event, this.#canvas)));
    document.body.append(this.#dialog);
  }

  /** A button that opens the map. */
  offer() {
    const offer = el(
      "button",
      { type: "button", class: "offer-drop", hidden: "" },
      parachute(),
      el("span", { "data-say": "drop" }),
    );
    onTap(offer, () => this.#open());
    return offer;
  }

  close() {
    this.#dialog.close();
  }

  /** @param {State} state */
  take(state) {
    this.#state = state;
    if (this.#dialog.open && !givers(state).includes(this.#giver)) this.close();
  }

  #open() {
    const state = this.#state;
    if (!state) return;
    const { tanks, teamed } = state;
    const seats = givers(state);
    this.#asked = new Map(
      seats.flatMap((seat) => {
        const { wish } = tanks[seat];
        return wish ? [[seat, { x: wish[0], z: wish[2] }]] : [];
      }),
    );
    this.#giver = seats.find((seat) => !this.#asked.has(seat)) ?? seats[0];
    const pick = (/** @type {number} */ seat) => {
      this.#giver = seat;
      this.#show();
    };
    this.#who.replaceChildren(
      ...seats.map((seat) =>
        button(
          { "data-seat": seat },
          () => pick(seat),
          flag(seat, tanks[seat].colour),
          say("drop.left", { left: tanks[seat].gifts }),
        ),
      ),
    );
    this.#markers.replaceChildren(
      ...tanks.flatMap(({ fate, position, colour, team }, seat) => {
        if (fate) return [];
        const label = say("drop.beside", { name: seatName(tanks, seat) });
        const choose = () => this.#choose(spotBeside(position, this.#ground));
        const marker = button(
          { "data-colour": colour, "aria-label": label },
          choose,
          badge(seat),
          teamed ? teamSign(team) : "",
        );
        marker.style.cssText = onMap(position);
        return [marker];
      }),
    );
    paintMap(this.#canvas, this.#ground);
    this.#show();
    this.#handlers.interrupt(this.#dialog);
  }

  /** @param {{x: number, z: number}} spot */
  #choose(spot) {
    if (this.#ground.surface(spot) <= this.#ground.sea) return void write(this.#advice, say("drop.wet"));
    this.#asked.set(this.#giver, spot);
    this.#handlers.send(this.#giver, spot.x, spot.z);
    this.#show();
  }

  #show() {
    const spot = this.#asked.get(this.#giver);
    for (const tab of this.#who.children)
      mark(tab, "aria-pressed", tab.matches(`[data-seat="${this.#giver}"]`));
    this.#crate.hidden = !spot;
    if (spot) this.#crate.style.cssText = onMap([spot.x, 0, spot.z]);
    write(this.#advice, say(spot ? "drop.chosen" : "drop.advice"));
  }
}
