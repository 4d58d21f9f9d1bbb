import { HUMAN } from "../../../kit/rules/players.js";
import { optionsFor } from "../../catalogue.js";
import { SEATS } from "../seats.js";

/** @import { Device } from "../../../kit/input/bindings.js" */
/** @import { Loadout } from "../../protocol.js" */

/** @typedef {{loadout: Loadout, toy: string}} Choice `toy` is one on the shelf, or empty */
/** @typedef {Choice & {player: string, device?: Device, ready: boolean}} Place */

export const BUDDY = "buddy";

/** Who has sat down so far, in the order of their seats. It fires `change`. */
export class Table extends EventTarget {
  /** @type {Place[]} */
  places = [];
  #earlier;

  /** @param {Choice[]} earlier what each seat begins with, as far as that is known */
  constructor(earlier) {
    super();
    this.#earlier = earlier;
  }

  get full() {
    return this.places.length === SEATS.length;
  }

  get canStart() {
    return this.places.length > 1;
  }

  /** Whether there are people, and all have said so. */
  get allReady() {
    const people = this.places.filter(({ device }) => device);
    return this.canStart && people.length > 0 && people.every(({ ready }) => ready);
  }

  /** @param {Device} device */
  placeOf(device) {
    return this.places.find((place) => place.device === device);
  }

  /** @param {Device} device at a full table, it takes over from the last bot */
  join(device) {
    if (this.placeOf(device)) return;
    const place = this.full ? this.places.findLast(({ device }) => !device) : this.#add();
    if (place) this.change(place, { player: HUMAN, device, ready: false });
  }

  addBot(player = BUDDY) {
    if (!this.full) this.change(this.#add(), { player });
  }

  /** @param {Place | undefined} place */
  leave(place) {
    this.places = this.places.filter((other) => other !== place);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Place} place
   * @param {Partial<Place>} fields
   */
  change(place, fields) {
    Object.assign(place, fields);
    this.dispatchEvent(new Event("change"));
  }

  /** A newcomer begins as a hero that nobody else is. */
  #add() {
    const seat = this.places.length;
    const isFree = (/** @type {string} */ hero) => this.places.every(({ loadout }) => loadout.hero !== hero);
    const nth = (/** @type {import("../../catalogue.js").Choice} */ choice) =>
      optionsFor(choice)[seat % optionsFor(choice).length];
    const { loadout, toy } = this.#earlier[seat] ?? {
      loadout: { hero: nth("hero"), returning: nth("returning"), shooter: nth("shooter") },
      toy: "",
    };
    const hero = [loadout.hero, ...optionsFor("hero")].find(isFree) ?? loadout.hero;
    /** @type {Place} */
    const place = { player: BUDDY, loadout: { ...loadout, hero }, toy, ready: false };
    this.places.push(place);
    return place;
  }
}
