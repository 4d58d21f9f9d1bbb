import { keep } from "./tickets.js";

/** @import { Drawn } from "./protocol.js" */
/** @import { InRoom } from "./room-flow.js" */

/** Characters in a part, which with the rest of its message is within the server's 16 KB. */
const PART = 15_000;
const PATIENCE_MS = 20_000;

/**
 * It differs when the text does. Plain HTTP has no `crypto.subtle`.
 * @param {string} text
 */
export function labelOf(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}-${hash >>> 0}`;
}

/** The drawings that a room's members show each other, as text. One that is hidden is never fetched. */
export class RoomDrawings {
  /** @type {Map<number, Drawn>} by member */
  #fetched = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} while one is on its way */
  #waiting;
  #client;
  #onChange;

  /**
   * @param {InRoom} client
   * @param {() => void} onChange
   */
  constructor(client, onChange) {
    this.#client = client;
    this.#onChange = onChange;
    client.onDrawn = (drawn) => {
      this.#fetched.set(drawn.member, drawn);
      this.#stopWaiting();
      onChange();
    };
  }

  /** @param {number} id */
  labelShownBy(id) {
    return this.#client.room.members.find((member) => member.id === id)?.drawing ?? "";
  }

  /**
   * Empty unless the member shows one, it has come, and it is not hidden here.
   * @param {number} id
   */
  textOf(id) {
    const drawn = this.#fetched.get(id);
    return drawn?.label === this.labelShownBy(id) && !this.hides(id) ? drawn.text : "";
  }

  /** @param {string} text this page's own, or nothing to take it back */
  show(text) {
    const client = this.#client;
    const label = text && labelOf(text);
    this.#fetched.set(client.you, { kind: "drawn", member: client.you, label, text });
    for (let at = 0; at < (text.length || 1); at += PART)
      client.send({ kind: "show", label, text: text.slice(at, at + PART), more: at + PART < text.length });
  }

  /** @param {number} id */
  hides(id) {
    return Boolean(this.#client.ticket.hidden?.includes(id));
  }

  /**
   * It holds for whatever that member shows in this room, through a reload too.
   * @param {number} id
   */
  toggleHidden(id) {
    const { ticket } = this.#client;
    const others = ticket.hidden?.filter((other) => other !== id) ?? [];
    ticket.hidden = this.hides(id) ? others : [...others, id];
    keep(ticket);
    this.#onChange();
  }

  /** Asks for the next one that a seated member shows and this page lacks. */
  fetchMissing() {
    const client = this.#client;
    if (client.status !== "connected") return this.#stopWaiting();
    const lacks = (/** @type {number} */ id) =>
      this.labelShownBy(id) && this.labelShownBy(id) !== this.#fetched.get(id)?.label && !this.hides(id);
    const member = client.room.slots.map((slot) => slot.member).find(lacks);
    if (!member || this.#waiting) return;
    client.send({ kind: "look", member });
    this.#waiting = setTimeout(() => {
      this.#stopWaiting();
      this.#onChange();
    }, PATIENCE_MS);
  }

  #stopWaiting() {
    clearTimeout(this.#waiting);
    this.#waiting = undefined;
  }
}
