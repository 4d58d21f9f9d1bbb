import { isLabBot } from "../../kit/rules/players.js";
import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { HUMAN, inHand } from "../catalogue.js";

/** @import { ShellFacts } from "../catalogue.js" */
/** @typedef {import("../catalogue.js").Seat & {remote?: boolean, nickname?: string}} Seat */

/** @param {Seat} seat whether a person at this device has it */
export const isHere = ({ player, remote }) => player === HUMAN && !remote;

/** @param {Seat[]} seats */
export const isSolo = (seats) => seats.filter(isHere).length === 1;

/**
 * The last part of a verdict's key. Where people share the device, a win is one player's, and a watcher is
 * told whose it is.
 * @param {Seat[]} seats
 * @param {string} [outcome]
 */
export function endingOf(seats, outcome) {
  if (outcome !== "win" || isSolo(seats)) return outcome;
  return seats.some(isHere) ? "player" : "named";
}

/** @param {Seat} seat */
export function tankName({ tank, player, nickname }) {
  const name = nickname || say(`tank.${tank}`);
  return player && isLabBot(player) ? say("botName", { name }) : name;
}

/**
 * What the panels call a seat.
 * @param {Seat[]} seats
 * @param {number} seat
 */
export const seatName = (seats, seat) =>
  isHere(seats[seat]) && isSolo(seats) ? say("you") : tankName(seats[seat]);

/**
 * A seat's number, which its tank carries on the field.
 * @param {number} seat
 */
export const badge = (seat) => el("i", { class: "badge" }, String(seat + 1));

/** @param {ShellFacts} shell */
export const whereBest = ({ best }) => say(`best.${best}`);

/** @param {ShellFacts} shell what it does, and where it is best */
export function describeShell(shell) {
  const { radius, damage: burn, actions: turns } = inHand.fire;
  return `${say(`about.${shell.id}`, { ...shell, radius, burn, turns })} ${whereBest(shell)}`;
}
