// Puts changes to stored records into the player's words.
import { asObject, asText } from "../storage/format.js";
import { isSetAside } from "../storage/keys.js";
import { say } from "../words/language.js";
import { nameOf } from "./records.js";

/** @import { Change } from "./changes.js" */

/** @typedef {{subject: string, effects: string[], loses: boolean}} Line */

/** @type {(table: object) => any[]} */
const valuesOf = (table) => Object.values(table ?? {});
/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * For each game, the figures by which a player can tell which progress is the further.
 * @type {Record<string, Record<string, (record: any) => number>>}
 */
const GAMES = {
  "odd-arms": {
    bestScore: ({ scores }) => Math.max(0, ...valuesOf(scores).flatMap(valuesOf)),
    kills: ({ progress }) => progress?.records?.["all-kills"] ?? 0,
  },
  "crazy-tanks": {
    matches: ({ matches }) => sum(valuesOf(matches).map((tally) => tally?.played)),
    stars: ({ stars }) => sum(valuesOf(stars)),
  },
  "board-breaker": {
    diamonds: ({ diamonds }) => diamonds ?? 0,
    upgrades: ({ levels }) => sum(valuesOf(levels).map((level) => level - 1)),
  },
};

/** By database. The one of `odd-arms` holds toys from before there was a shelf. */
const TOYS = new Map([
  ["toys", "toys"],
  ["odd-arms", "toys"],
  ["toys-worn", "worn"],
  ["toys-draft", "draft"],
]);
const OF_A_GAME = ["progress", "party", "unfinished", "replays"];
const ORDER = [...OF_A_GAME, "toys", "worn", "draft", "islands", "bots", "lab", "settings", "other"];
/** There is one of each of these, so they are not counted. */
const SINGLE = ["progress", "party", "lab", "settings"];
const NAMED = ["toys", "bots"];
const MOST_NAMES = 6;

/**
 * A line for each thing that changes, with what is replaced or removed first.
 * @param {Change[]} changes
 * @returns {Line[]}
 */
export function summarise(changes) {
  const lines = [];
  for (const game of [...Object.keys(GAMES), ""]) {
    for (const kind of ORDER) {
      const own = changes.filter((change) => subjectOf(change).join() === `${game},${kind}`);
      if (own.length === 0) continue;
      lines.push({
        subject: say(`restore.${kind}`, { game: say(`restore.${game}`) }),
        effects: [...effectsOf(kind, own), ...(kind === "progress" ? figuresOf(game, own[0]) : [])],
        loses: own.some(({ before }) => before !== undefined),
      });
    }
  }
  return lines.sort((first, second) => Number(second.loses) - Number(first.loses));
}

/**
 * @param {Change} change
 * @returns {[game: string, kind: string]}
 */
function subjectOf(change) {
  const name = nameOf(change);
  const toys = change.database && TOYS.get(name);
  const [game, part = "progress"] = name.split(":");
  if (isSetAside(change.key)) return ["", "other"];
  if (toys) return ["", toys];
  if (part === "islands") return ["", part];
  if (game === "lab") return ["", part === "bot" ? "bots" : "lab"];
  if (Object.hasOwn(GAMES, game) && OF_A_GAME.includes(part)) return [game, part];
  return ["", name === "settings" ? name : "other"];
}

/** @param {Change} change */
const effectOf = ({ before, value }) =>
  before === undefined ? "added" : value === undefined ? "removed" : "replaced";

/**
 * @param {string} kind
 * @param {Change[]} changes
 */
function effectsOf(kind, changes) {
  // An unfinished game's pages go with it.
  const heads = changes.filter(({ key }) => kind !== "unfinished" || !key.includes("/"));
  return ["replaced", "removed", "added"].flatMap((effect) => {
    const own = (heads.length > 0 ? heads : changes.slice(0, 1)).filter(
      (change) => effectOf(change) === effect,
    );
    if (own.length === 0) return [];
    if (SINGLE.includes(kind)) return say(`restore.${effect}`);
    return say("restore.which", {
      effect: say(`restore.${effect}`),
      which: NAMED.includes(kind) ? namesOf(own) : own.length,
    });
  });
}

/** @param {Change[]} changes */
function namesOf(changes) {
  const names = changes.map(({ database, before, value }) => {
    const stored = before ?? value;
    return (database ? asObject.unwrap(stored) : asText.unwrap(`${stored}`)).data?.name;
  });
  return names.length <= MOST_NAMES && names.every(Boolean) ? names.join(", ") : names.length;
}

/**
 * @param {string} game
 * @param {Change} change
 */
function figuresOf(game, { before, value }) {
  return Object.entries(GAMES[game]).flatMap(([name, figureOf]) => {
    const [from, to] = [before, value].map((text) =>
      (Number(figureOf(asText.unwrap(`${text}`).data ?? {})) || 0).toLocaleString(say("backup.locale")),
    );
    return from === to ? [] : say("restore.figure", { name: say(`restore.${name}`), from, to });
  });
}
