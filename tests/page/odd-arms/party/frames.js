// A party's frames, and the page that shows them.
import { HUMAN } from "../../../../web/kit/rules/players.js";
import { Roster } from "../../../../web/odd-arms/party/roster.js";
import "../../../../web/odd-arms/party/words/index.js";
import { cut, frame } from "../battle/frames.js";

export const LOADOUTS = ["cat", "frog", "snail", "robot"].map((hero) => ({
  hero,
  returning: "banana",
  shooter: "toaster",
}));

export const setupFor = (mode, heroes) => ({ ...LOADOUTS[0], mode, friends: LOADOUTS.slice(1, heroes) });

/** `players` are what differs in each seat's state, with its `hero`. */
export function partyFrame(players, { party = {}, arrays = {}, ...given } = {}) {
  const [first, ...friends] = players.map(({ hero, ...state }) => frame({ ...given, hero, state }));
  first.state.party = { friends: friends.map(({ state }) => state), ties: [], joining: [], ...party };
  for (let seat = 1; seat < players.length; seat++)
    for (const name of ["orbiters", "blades", "shots"]) first.arrays[name + seat] = new Float32Array();
  for (const [name, rows] of Object.entries(arrays)) first.arrays[name] = Float32Array.from(rows);
  return first;
}

export const partyCut = (mode, players, given) => ({
  ...cut(mode),
  ...partyFrame(players, given),
  cut: true,
  config: { setup: setupFor(mode, players.length) },
});

/** Buddies have the seats that are not this page's. */
export function rosterOf(heroes, seats, source = "local", devices = []) {
  const players = LOADOUTS.slice(0, heroes).map((_, seat) => (seats.includes(seat) ? HUMAN : "buddy"));
  const config = { setup: setupFor("classic", heroes), seats, players, nicknames: [] };
  return new Roster({ session: { config, source, seats } }, { devices });
}
