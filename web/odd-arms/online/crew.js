import { el } from "../../kit/ui/dom.js";
import { seatSlot } from "../catalogue.js";
import { badge, SEATS } from "../party/seats.js";
import { picture } from "../ui/pictures.js";

/** Gives each of a room's slots the number, colour and face that its hero has in the run. */
export class Crew {
  /** @type {number[]} the slot of each seat. The free ones come last. */
  #order = [];
  /** @type {{emblem: HTMLElement, face: HTMLCanvasElement, slot: number}[]} */
  #emblems = [];
  #portraits;

  /** @param {import("../../kit/models/portrait.js").Portraits} portraits */
  constructor(portraits) {
    this.#portraits = portraits;
    for (const [seat, { colour }] of SEATS.entries())
      document.body.style.setProperty(`--seat-${seat}`, colour);
  }

  /** @param {number} slot */
  seatOf(slot) {
    return this.#order.indexOf(slot);
  }

  /** @param {import("../../kit/rooms/ui/slot-row.js").SlotRow[]} rows to keep a picture in */
  picture(rows) {
    for (const [slot, { emblem }] of rows.entries())
      this.#emblems.push({ emblem, slot, face: el("canvas", { width: 96, height: 96 }) });
  }

  /**
   * @param {import("../../kit/rooms/protocol.js").RoomState} [room]
   * @param {number} [you] the member whose hero wears this device's toys
   */
  show(room, you) {
    const slots = room?.slots ?? [];
    const isFree = (/** @type {number} */ slot) => Number(!slots[slot].member && !slots[slot].bot);
    // A hero keeps their seat through a run, whoever leaves the room.
    if (!room?.turn || this.#order.length === 0)
      this.#order = [...slots.keys()].sort((one, other) => isFree(one) - isFree(other));
    for (const { emblem, face, slot } of room ? this.#emblems : []) {
      const { member, picks } = slots[slot];
      const figure = member === you ? picks.hero : seatSlot(picks.hero, "room", this.seatOf(slot));
      const shown = isFree(slot) ? [] : [picture(this.#portraits, figure, face)];
      emblem.replaceChildren(...shown, badge(this.seatOf(slot)));
    }
  }
}
