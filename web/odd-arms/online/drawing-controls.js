import { symbol } from "../../kit/replays/symbols.js";
import { occupant } from "../../kit/rooms/ui/names.js";
import { button, el, mark, write, writeChildren } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import "./styles/drawings.css";

/**
 * @param {(wanted: boolean) => void} ask
 * @param {...Node} words
 */
function checkRow(ask, ...words) {
  const box = el("input", { type: "checkbox" });
  box.addEventListener("change", () => ask(box.checked));
  return { box, row: el("label", {}, box, el("span", {}, ...words)) };
}

/** Showing one's own drawing, hiding another's, and the host's switch. The lobby and the pause menu each have them. */
export class DrawingControls {
  /** @type {import("../../kit/rooms/room-flow.js").InRoom | undefined} */
  #client;
  #offer = el("b");
  #note = el("p");
  #toys;
  #consent;
  #switch;
  #eyes;

  /**
   * @param {import("../../kit/rooms/ui/slot-row.js").SlotRow[]} rows
   * @param {Pick<import("./toys.js").RoomToys, "drawings" | "own">} toys
   */
  constructor(rows, toys) {
    this.#toys = toys;
    this.#consent = checkRow(
      (wanted) => toys.drawings?.show((wanted && toys.own?.text) || ""),
      this.#offer,
      el("small", { "data-say": "drawings.show.text" }),
    );
    this.#switch = checkRow(
      (on) => this.#client?.send({ kind: "choose", choices: { drawings: on ? "on" : "off" } }),
      el("b", { "data-say": "drawings.allow" }),
    );
    this.#eyes = rows.map(({ picks }, slot) => {
      const toggle = () => toys.drawings?.toggleHidden(this.#client?.room.slots[slot].member ?? 0);
      const eye = button({ class: "icon-button" }, toggle);
      picks.append(eye);
      return eye;
    });
    this.element = el("div", { class: "drawings" }, this.#consent.row, this.#note, this.#switch.row);
  }

  /** @param {import("../../kit/rooms/room-flow.js").InRoom} client */
  show(client) {
    this.#client = client;
    const { room, you, hosting } = client;
    const { drawings, own } = this.#toys;
    const allowed = room.choices.drawings === "on";
    this.#switch.row.hidden = !hosting;
    this.#switch.box.checked = allowed;
    this.#consent.row.hidden = !allowed || !own?.text;
    this.#consent.box.checked = Boolean(drawings?.labelShownBy(you));
    const values = { name: own?.name ?? "", hero: own ? say(own.hero) : "" };
    write(this.#offer, say("drawings.show", values));
    const note = own && (own.text ? !allowed && "drawings.off" : "drawings.imported");
    write(this.#note, note ? say(note, values) : "");
    for (const [index, eye] of this.#eyes.entries()) {
      const slot = room.slots[index];
      eye.hidden = !slot || slot.member === you || !drawings?.labelShownBy(slot.member);
      if (eye.hidden) continue;
      const hidden = drawings?.hides(slot.member);
      const label = say(hidden ? "drawings.unhide" : "drawings.hide", { name: occupant(client, slot).name });
      for (const attribute of ["aria-label", "title"]) mark(eye, attribute, label);
      writeChildren(eye, symbol(hidden ? "eyeShut" : "eye"));
    }
  }
}
