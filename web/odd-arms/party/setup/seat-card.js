import { onTap } from "../../../kit/input/tap.js";
import { el, mark, write } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { say } from "../../../kit/words/language.js";
import { catalogue, optionsFor } from "../../catalogue.js";
import { keyFor } from "../../input/keys.js";
import { cardPicture } from "../../ui/pictures.js";
import { inPlay } from "../controllers.js";
import { badge, SEATS } from "../seats.js";
import { toySlot } from "../toys.js";
import { LoadoutPicker } from "./loadout-picker.js";
import { Stepper } from "./stepper.js";

/** @import { Device } from "../../../kit/input/bindings.js" */
/** @import { Place, Table } from "./table.js" */

const CROSS = '<path d="M6.5 6.5l11 11M17.5 6.5l-11 11"/>';

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
export function tapButton(attributes, action, ...children) {
  const button = el("button", { type: "button", ...attributes }, ...children);
  onTap(button, action);
  return button;
}

/** @param {Device} device */
const nameOf = (device) =>
  device.startsWith("pad")
    ? say("party.device.pad", { number: Number(device.slice(3)) + 1 })
    : say(`party.device.${device}`);

/** One seat of the table: an invitation while it is empty, and then its player's choices. */
export class SeatCard {
  /** @type {Place | undefined} */
  #place;
  #title = el("h3");
  #keys = el("p", { class: "keys" });
  #toy = new Stepper("party.toy", (toy) => this.#change({ toy }));
  #brain = new Stepper("party.playedBy", (player) => this.#change({ player }));
  #draw = el("button", { type: "button", class: "draw", "data-opens": "pad", "data-say": "party.drawToy" });
  #ready = tapButton({ class: "ready" }, () => this.#change({ ready: !this.#place?.ready }));
  #picker;
  #chosen;
  #invitation;
  #table;
  #toys;
  #seat;

  /**
   * @param {number} seat
   * @param {object} parts
   * @param {Table} parts.table
   * @param {import("../toys.js").PartyToys} parts.toys
   * @param {import("../../../kit/models/portrait.js").Portraits} parts.portraits
   * @param {() => void} parts.onJoin by a tap or a click
   * @param {(place: Place | undefined) => void} parts.onDraw
   */
  constructor(seat, { table, toys, portraits, onJoin, onDraw }) {
    this.#seat = seat;
    this.#table = table;
    this.#toys = toys;
    this.#picker = new LoadoutPicker(portraits, catalogue.firstLoadout, (loadout) =>
      this.#change({ loadout }),
    );
    this.#draw.addEventListener("click", () => onDraw(this.#place));
    const leave = tapButton(
      { class: "leave", "data-label": "party.leave", "data-single-tap": "" },
      () => table.leave(this.#place),
      drawing(CROSS),
    );
    const rows = [
      this.#picker.element,
      this.#toy.element,
      this.#draw,
      this.#brain.element,
      this.#keys,
      this.#ready,
    ];
    this.#chosen = el("div", { class: "chosen" }, ...rows, leave);
    this.#invitation = el(
      "div",
      { class: "invitation" },
      el("p", { class: "with-keys", "data-say": "party.pressToJoin" }),
      el("p", { class: "with-thumbs", "data-say": "party.padToJoin" }),
      tapButton({ class: "join", "data-say": "party.join" }, onJoin),
      tapButton({ class: "add-buddy", "data-say": "party.addBuddy" }, () => table.addBot()),
    );
    this.element = el(
      "section",
      { class: "seat-card", style: `--seat: ${SEATS[seat].colour}` },
      el("header", {}, badge(seat), this.#title),
      el("div", { class: "ghost" }, cardPicture(portraits, optionsFor("hero")[seat])),
      this.#chosen,
      this.#invitation,
    );
  }

  /** @param {import("./stepper.js").Option[]} bots those that may play a seat */
  show(bots) {
    const { places } = this.#table;
    const place = places.at(this.#seat);
    this.#place = place;
    const device = place?.device;
    mark(
      this.element,
      "data-state",
      place ? (device ? "person" : "bot") : places.length === this.#seat ? "next" : "empty",
    );
    this.#chosen.hidden = !place;
    this.#invitation.hidden = places.length !== this.#seat;
    write(this.#title, device ? nameOf(device) : say(place ? "party.buddy" : "party.free"));
    if (!place) return;
    this.#picker.loadout = place.loadout;
    this.#showToy(place);
    this.#brain.show(bots, place.player);
    this.#brain.element.hidden = Boolean(device) || bots.length < 2;
    this.#ready.hidden = this.#keys.hidden = !device || device === "touch";
    mark(this.#ready, "aria-pressed", place.ready);
    if (!device) return;
    this.#ready.replaceChildren(
      el("kbd", {}, keyFor(device, "dash")),
      " ",
      say(place.ready ? "party.ready" : "party.readyUp"),
    );
    const played = inPlay(device, places.filter((other) => other.device).length);
    const tip = (/** @type {string} */ words, /** @type {string[]} */ ...actions) =>
      el("span", {}, ...actions.map((action) => el("kbd", {}, keyFor(played, action))), say(words));
    this.#keys.replaceChildren(
      tip("dash", "dash"),
      tip("nova", "nova"),
      tip("party.pick", "pick0", "pick1", "pick2"),
    );
  }

  /** @param {Place} place */
  async #showToy(place) {
    const { all } = this.#toys;
    const toy = all.has(place.toy) ? place.toy : "";
    const own = [...all].map(([value, { name }]) => ({ value, name: () => name }));
    this.#toy.show([{ value: "", name: () => say("party.noToy") }, ...own], toy);
    this.#toy.element.hidden = all.size === 0;
    this.#draw.hidden = all.size > 0 || !place.device;
    if (!toy) this.#picker.figure = "";
    else if ((await this.#toys.open(toy)) && this.#place?.toy === toy) this.#picker.figure = toySlot(toy);
  }

  /** @param {Partial<Place>} fields whoever changes their mind is no longer ready */
  #change(fields) {
    if (this.#place) this.#table.change(this.#place, { ready: false, ...fields });
  }
}
