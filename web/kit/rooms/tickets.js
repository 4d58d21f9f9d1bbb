// The rooms that this browser has a seat in. Their secrets stay out of links and backups.
import * as v from "valibot";
import { Store } from "../storage/store.js";

const KEPT_MS = 7 * 24 * 3600 * 1000;
const MOST_ROOMS = 20;

const TICKET = v.object({
  code: v.string(),
  secret: v.string(),
  seen: v.number(),
  used: v.number(),
  timeouts: v.optional(v.number()),
  /** The members whose drawings are hidden here. */
  hidden: v.optional(v.array(v.number())),
});

/**
 * @typedef {v.InferOutput<typeof TICKET>} Ticket `seen` is the last match whose end has been shown, and
 *   `timeouts` is how many of its seat's turns were known to have timed out in the latest
 */

const store = new Store("private:rooms", {
  version: 1,
  schema: v.object({ nickname: v.string(), tickets: v.array(TICKET) }),
  fresh: { nickname: "", tickets: [] },
});

export const nickname = () => store.data.nickname;

/** @param {string} nickname */
export const keepNickname = (nickname) => store.update(() => ({ nickname }));

/** The latest first. */
export const recentCodes = () =>
  store.data.tickets.filter(({ used }) => Date.now() < used + KEPT_MS).map(({ code }) => code);

/**
 * @param {string} code
 * @returns {Ticket}
 */
export function newTicket(code) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return {
    code,
    secret: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    seen: 0,
    used: 0,
  };
}

/**
 * The tab's own comes first: it outlives a reload where storage is blocked, and lets two tabs be two players.
 * @param {string} code
 * @returns {Ticket | undefined}
 */
export const ticketFor = (code) =>
  [history.state?.ticket, ...store.data.tickets].find((ticket) => ticket?.code === code);

/** @param {Ticket} ticket also puts the room in the page's address, so that a reload returns to it */
export function keep(ticket) {
  ticket.used = Date.now();
  history.replaceState({ ticket }, "", linkTo(ticket.code));
  store.update(({ tickets }) => {
    const others = tickets.filter(({ secret }) => secret !== ticket.secret);
    // A second player in this browser does not take the first one's place.
    if (others.some(({ code }) => code === ticket.code)) return {};
    return { tickets: [ticket, ...others].slice(0, MOST_ROOMS) };
  });
}

/** @param {Ticket} ticket */
export function forget(ticket) {
  store.update(({ tickets }) => ({ tickets: tickets.filter(({ secret }) => secret !== ticket.secret) }));
}

export function leaveAddress() {
  history.replaceState(null, "", linkTo(""));
}

/** @param {string} code */
export const linkTo = (code) => location.origin + location.pathname + (code && `?room=${code}`);
