import bundle from "virtual:game/odd-arms";
import { labelOf, RoomDrawings } from "../../kit/rooms/drawings.js";
import { slotOf as ownSlot } from "../../kit/rooms/ui/names.js";
import { wornName } from "../../toys/shelf/worn.js";
import { seatSlot, slotOf } from "../catalogue.js";
import { DrawingControls } from "./drawing-controls.js";

/** @import { InRoom } from "../../kit/rooms/room-flow.js" */
/** @import { Guests } from "../visits/guests.js" */

/** @typedef {{name: string, hero: string, text: string}} OwnToy an imported one has no text */

/** The drawn heroes in a room. One's own is sent only when the player ticks it, and taken back when it changes. */
export class RoomToys {
  /** @type {RoomDrawings | undefined} */
  drawings;
  /** @type {OwnToy | undefined} */
  own;
  /** @type {InRoom | undefined} */
  #client;
  /** @type {Guests | undefined} */
  #guests;
  /** @type {DrawingControls[]} */
  #controls = [];
  /** One update at a time, since each waits for the shelf. */
  #updates = Promise.resolve();
  #game;
  #seatOf;

  /**
   * @param {import("../game.js").Game} game
   * @param {(slot: number) => number} seatOf
   */
  constructor(game, seatOf) {
    this.#game = game;
    this.#seatOf = seatOf;
    game.modelSlots.addEventListener("change", () => this.#client && this.#update());
  }

  /**
   * @param {import("../../kit/rooms/ui/slot-row.js").SlotRow[]} rows
   * @returns {HTMLElement} the controls that belong below them
   */
  controlsFor(rows) {
    const controls = new DrawingControls(rows, this);
    this.#controls.push(controls);
    return controls.element;
  }

  /** @param {InRoom} [client] */
  show(client) {
    if (client !== this.#client) {
      this.#guests?.clear();
      this.own = undefined;
      this.drawings = client && new RoomDrawings(client, () => this.#update());
    }
    this.#client = client;
    this.#update();
  }

  /**
   * A run's replay, with the drawings that are on show.
   * @param {Uint8Array<ArrayBuffer>} file
   * @param {number[]} members by seat
   */
  async addTo(file, members) {
    const texts = members.map((member) => this.drawings?.textOf(member) ?? "");
    const code =
      texts.some(Boolean) && (await import("../../kit/replays/drawings.js").catch(() => undefined));
    return code ? code.withDrawings(file, texts, bundle.facts.limits.bytes) : file;
  }

  #update() {
    this.drawings?.fetchMissing();
    this.#showControls();
    this.#updates = this.#updates.then(async () => {
      const [client, drawings] = [this.#client, this.drawings];
      if (!client || !drawings) return;
      await this.#checkOwn(client, drawings);
      await this.#dress(client, drawings);
      this.#showControls();
    });
  }

  #showControls() {
    if (this.#client) for (const controls of this.#controls) controls.show(this.#client);
  }

  /**
   * @param {InRoom} client
   * @param {RoomDrawings} drawings
   */
  async #checkOwn(client, drawings) {
    const hero = ownSlot(client.room, client.you)?.picks.hero;
    const shown = drawings.labelShownBy(client.you);
    const visits = hero && (shown || wornName(slotOf(hero))) ? await this.#game.visits() : undefined;
    const toy = hero && (await visits?.wornBy(hero));
    this.own = toy ? { ...toy, hero } : undefined;
    if (shown && shown === drawings.labelShownBy(client.you) && shown !== labelOf(this.own?.text ?? ""))
      drawings.show("");
  }

  /**
   * @param {InRoom} client
   * @param {RoomDrawings} drawings
   */
  async #dress(client, drawings) {
    const othersShow = client.room.slots.some(
      ({ member }) => member !== client.you && drawings.textOf(member),
    );
    this.#guests ??= othersShow ? (await this.#game.visits())?.newGuests() : undefined;
    if (client !== this.#client) return;
    const worn = client.room.slots.map(({ member, picks }, slot) => {
      const text = member === client.you ? "" : drawings.textOf(member);
      return /** @type {const} */ ([seatSlot(picks.hero, "room", this.#seatOf(slot)), text]);
    });
    this.#guests?.dress(new Map(worn));
  }
}
