import { isLabBot } from "../../kit/rules/players.js";
import { el } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { HUMAN, inHand } from "../catalogue.js";

/** @import { ShellFacts } from "../catalogue.js" */
/** @typedef {import("../catalogue.js").Seat & {remote?: boolean, nickname?: string, twin?: number}} Seat */

const NAMED_TEAMS = 3;

/** @param {Seat} seat whether a person at this device has it */
export const isHere = ({ player, remote }) => player === HUMAN && !remote;

/** @param {Seat[]} seats */
export const isSolo = (seats) => seats.filter(isHere).length === 1;

/** @param {number} team */
export const teamLetter = (team) => String.fromCharCode(65 + team);

/** @param {number} team */
export const teamName = (team) =>
  say("team.named", { name: team < NAMED_TEAMS ? say(`team.${team}`) : teamLetter(team) });

/**
 * A match's headline, and the line under it. Where people share the device, a win is one player's or one
 * team's, and a watcher is told whose it is.
 * @param {import("../catalogue.js").State} state
 * @param {string} [outcome]
 */
export function verdictOf({ tanks, winner, round, teamed, party }, outcome) {
  if (winner === undefined) return { headline: say("verdict.draw"), summary: say("summary.draw", { round }) };
  const name = teamed ? teamName(tanks[winner].team) : tankName(tanks[winner]);
  const personal = isSolo(tanks) || (outcome === "loss" && !party);
  const ending = personal ? outcome : isHere(tanks[winner]) && !teamed ? "player" : "named";
  const values = { round, name, number: winner + 1 };
  return {
    headline: say(`verdict.${ending}`, values),
    summary: say(ending === "win" && !teamed ? "summary.win" : "summary", values),
  };
}

/** @param {Seat} seat */
export function tankName({ tank, player, nickname, twin }) {
  const name = nickname || say(`tank.${tank}`) + (twin ? ` ${twin}` : "");
  return player && isLabBot(player) ? say("botName", { name }) : name;
}

/**
 * What the panels call a seat.
 * @param {Seat[]} seats
 * @param {number} seat
 */
export function seatName(seats, seat) {
  if (!isHere(seats[seat])) return tankName(seats[seat]);
  return isSolo(seats) ? say("you") : seats[seat].nickname || say("player", { number: seat + 1 });
}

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
