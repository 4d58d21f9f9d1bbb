import { el, textButton, write } from "../../ui/dom.js";
import { say } from "../../words/language.js";
import { awaitedSeats } from "../client.js";

/** @import { RoomClient } from "../client.js" */

/**
 * What this page most needs to be told in a match, if anything, and what it may do about it.
 * @param {Pick<RoomClient, "room" | "match" | "status" | "toldAt">} client
 * @returns {{words: string, offer?: "back" | "stand-in"} | undefined}
 */
function newsFor({ room, match, status, toldAt }) {
  if (status !== "connected") return { words: `online.status.${status}` };
  if (!room?.turn || !match) return undefined;
  if (match.held) return { words: "online.sending" };
  if (!match.seats.length) return { words: "online.watching" };
  if (match.benched) return { words: "online.benched", offer: "back" };
  const { seat, standInIn } = room.turn;
  const playing = awaitedSeats(room.turn).some((one) => match.seats.includes(one));
  if (playing || standInIn === undefined) return undefined;
  if (performance.now() >= toldAt + 1000 * standInIn)
    return { words: "online.waitingFor", offer: "stand-in" };
  const awaited = room.members.find(({ id }) => id === match.began.members[seat]);
  return awaited?.online ? undefined : { words: "online.waitingFor" };
}

/** The HUD's line about the room: a lost connection, a player who is away, or that one is only watching. */
export class StatusLine {
  #words = el("span", { role: "status" });
  element = el("p", { id: "room-status", hidden: "" }, this.#words);
  #back;
  #standIn;

  /** @param {(request: import("../protocol.js").Request) => void} send */
  constructor(send) {
    this.#back = textButton("online.back", () => send({ kind: "back" }));
    this.#standIn = textButton("online.standIn", () => send({ kind: "stand-in" }));
    this.element.append(this.#back, this.#standIn);
  }

  /**
   * @param {Parameters<typeof newsFor>[0]} client
   * @param {string[]} names by seat
   */
  show(client, names) {
    const { words, offer } = newsFor(client) ?? {};
    this.element.hidden = !words;
    write(this.#words, words ? say(words, { name: names[client.room?.turn?.seat ?? 0] }) : "");
    this.#back.hidden = offer !== "back";
    this.#standIn.hidden = offer !== "stand-in";
  }
}
