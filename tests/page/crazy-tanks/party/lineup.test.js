// @vitest-environment happy-dom
import { expect, test } from "vitest";
import {
  hasEmptyTeam,
  lineupOf,
  storedParty,
  withCount,
  withTeams,
} from "../../../../web/crazy-tanks/party/screen/lineup.js";
import { record } from "../../../../web/crazy-tanks/record.js";

const PLACE = { island: "atoll", rules: "classic" };
const teamsOf = (party) => lineupOf(party, PLACE).setup.teams;

test.each([undefined, "six", { count: 6, seats: [] }])(
  "a stored party of %o gives way to the menu's tanks",
  (party) => {
    record.update(() => ({ party, count: 2, tanks: ["bolt", "bolt", "jade"] }));
    expect(lineupOf(storedParty(), PLACE)).toEqual({
      setup: { ...PLACE, tanks: ["bolt", "bolt"], colours: ["green", "red"] },
      players: ["human", "human"],
    });
  },
);

test("a stored party comes back whole", () => {
  const party = { ...withTeams(withCount(storedParty(), 5), 2), turns: "volley" };
  party.seats[4].player = "gentle";
  record.update(() => ({ party }));
  const { setup, players } = lineupOf(storedParty(), PLACE);
  expect([setup.turns, setup.teams, players[4]]).toEqual(["volley", [0, 1, 0, 1, 0], "gentle"]);
});

test("the number of teams and the number of tanks make room for each other", () => {
  const three = withTeams(withCount(storedParty(), 2), 3);
  expect(teamsOf(three)).toEqual([0, 1, 2]);
  expect(teamsOf(withCount(three, 2))).toEqual([0, 1]);
  expect(teamsOf(withTeams(three, 0))).toBeUndefined();
});

test("a team whose only tank is left out is empty", () => {
  const party = withTeams(withCount(storedParty(), 3), 2);
  party.seats[1].team = 0;
  party.seats[2].team = 1;
  expect([party, withCount(party, 2)].map(hasEmptyTeam)).toEqual([false, true]);
});
