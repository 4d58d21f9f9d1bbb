// A party's choices, as they are stored, and the match that they make.
import * as v from "valibot";
import { catalogue, HUMAN, MOST_TANKS, VOLLEY } from "../../catalogue.js";
import { oneOf, record } from "../../record.js";
import { COLOURS } from "../emblems.js";
import { TEAM_COUNTS } from "./terms.js";

const CHASSIS = catalogue.tanks.map(({ id }) => id);
export const PLAYERS = [HUMAN, ...catalogue.levels];
export const COUNTS = Array.from({ length: MOST_TANKS - 1 }, (_, index) => index + 2);

const SEAT = v.object({ player: oneOf(PLAYERS), tank: oneOf(CHASSIS), team: oneOf([0, 1, 2]) });
const PARTY = v.object({
  count: oneOf(COUNTS),
  teams: oneOf(TEAM_COUNTS),
  turns: oneOf(/** @type {string[]} */ (catalogue.turns)),
  seats: v.pipe(v.array(SEAT), v.length(MOST_TANKS)),
});

/** @typedef {v.InferOutput<typeof PARTY>} Party all six seats are kept, of which the first `count` play */

/** @returns {Party} the last one, or else people in the tanks of the opening screen */
export function storedParty() {
  const { party, count, tanks } = record.data;
  const stored = v.safeParse(PARTY, party);
  if (stored.success) return stored.output;
  const seats = COLOURS.map((_, seat) => ({
    player: HUMAN,
    tank: tanks[seat] ?? CHASSIS[seat % CHASSIS.length],
    team: 0,
  }));
  return { count, teams: 0, turns: catalogue.turns[0], seats };
}

/**
 * Deals the seats into teams, with a seat more if a team would have none.
 * @param {Party} party
 * @param {number} teams
 * @returns {Party}
 */
export const withTeams = (party, teams) => ({
  ...party,
  teams,
  count: Math.max(party.count, teams),
  seats: party.seats.map((seat, index) => ({ ...seat, team: teams && index % teams })),
});

/**
 * @param {Party} party
 * @param {number} count
 * @returns {Party}
 */
export const withCount = (party, count) => ({
  ...(count < party.teams ? withTeams(party, count) : party),
  count,
});

/** @param {Party} party */
export const hasEmptyTeam = ({ seats, count, teams }) =>
  new Set(seats.slice(0, count).map(({ team }) => team)).size < teams;

/**
 * @param {Party} party
 * @param {{island: string, rules: string}} place
 * @returns {import("../../ui/menu.js").Lineup}
 */
export function lineupOf({ seats, count, teams, turns }, { island, rules }) {
  const playing = seats.slice(0, count);
  const setup = {
    tanks: playing.map(({ tank }) => tank),
    island,
    rules,
    colours: COLOURS.slice(0, count),
    ...(teams ? { teams: playing.map(({ team }) => team) } : {}),
    ...(turns === VOLLEY ? { turns } : {}),
  };
  return { setup, players: playing.map(({ player }) => player) };
}
