// A challenge as a short run of letters and digits, which no chat app takes for markup. docs/formats.md has the format.
import * as v from "valibot";
import { config, target } from "../schemas.js";

/** @import { Challenge } from "../adapter.js" */

const MARK = "PB";
const VERSION = 1;
const DIGITS = [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
const LENGTH_DIGITS = 2;
const CHECK_DIGITS = 4;
/** A prime below 62⁴, so that any one wrong character shows. */
const CHECK = 14_776_331n;
/** Of a pasted message. */
const MOST_CHARACTERS = 4000;

/**
 * The JSON is spelt in these, longest first. Any text can be, and what is usual comes out short.
 * Codes that have been sent depend on every entry and on their order.
 */
// biome-ignore format: a table
const PIECES = [
  '["odd-arms","', '["crazy-tanks","', 'first",', '":"', '","', '":', ',"', '{"', '"}', '["', '"]', '],[', '],{"', '"},["',
  'hero":"', 'returning":"', 'shooter":"', 'mode":"', 'level":', 'daily":', 'pool":', 'tanks":["', 'island":"', 'rules":"', 'trick":"', "any",
  "classic", "night", "high-tide", "human", "easy", "normal", "hard", "jade", "ember", "bolt",
  'score":', 'survived":', 'kills":', 'won":', 'armour":', 'dealt":', 'stars":', "true", "false", "null",
  ...Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)),
].sort((first, second) => second.length - first.length);

const { game, edition, seed, setup, players, seats } = config.entries;
const FIELDS = v.strictTuple([
  game,
  edition,
  seed,
  setup,
  players,
  seats,
  target.entries.figures,
  v.boolean(),
]);

/**
 * @param {string} game
 * @param {Challenge} challenge
 */
export function writeCode(game, { edition, seed, setup, players, seats, figures, byBot }) {
  let text = JSON.stringify([game, edition, seed, setup, players, seats, figures, byBot]).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const pieces = [];
  while (text) {
    const piece = /** @type {string} */ (PIECES.find((known) => text.startsWith(known)));
    pieces.push(piece);
    text = text.slice(piece.length);
  }
  // A leading zero would be lost.
  const number = numberOf([PIECES[1], ...pieces], PIECES);
  const body = spell(number, DIGITS) + spell(number % CHECK, DIGITS).padStart(CHECK_DIGITS, "0");
  return MARK + VERSION + spell(BigInt(body.length), DIGITS).padStart(LENGTH_DIGITS, "0") + body;
}

/**
 * Finds a code in a link or a message, however it has been spaced, wrapped or quoted.
 * @param {string} message
 * @returns {(Challenge & {game: string}) | "none" | "cut-short" | "altered" | "newer"}
 */
export function readCode(message) {
  const text = message
    .slice(0, MOST_CHARACTERS)
    .normalize("NFKC")
    .replace(/%[0-9a-f]{2}|[^0-9a-z]/gi, "");
  const readings = [...text.matchAll(new RegExp(`${MARK}(\\d)`, "g"))].map((found) =>
    readFrom(Number(found[1]), text.slice(found.index + found[0].length)),
  );
  return readings.find((reading) => typeof reading === "object") ?? readings[0] ?? "none";
}

/**
 * @param {number} version
 * @param {string} text all that follows it
 * @returns {ReturnType<typeof readCode>}
 */
function readFrom(version, text) {
  if (version !== VERSION) return version > VERSION ? "newer" : "altered";
  const length = Number(numberOf([...text.slice(0, LENGTH_DIGITS)], DIGITS));
  if (text.length < LENGTH_DIGITS + length) return "cut-short";
  const body = [...text.slice(LENGTH_DIGITS, LENGTH_DIGITS + length)];
  const check = numberOf(body.splice(-CHECK_DIGITS), DIGITS);
  const number = numberOf(body, DIGITS);
  if (number % CHECK !== check) return "altered";
  try {
    const fields = JSON.parse(spell(number, PIECES).slice(PIECES[1].length));
    const [game, edition, seed, setup, players, seats, figures, byBot] = v.parse(FIELDS, fields);
    return { game, edition, seed, setup, players, seats, figures, byBot };
  } catch {
    return "altered";
  }
}

/** @type {(digits: string[], alphabet: string[]) => bigint} */
const numberOf = (digits, alphabet) =>
  digits.reduce((number, digit) => number * BigInt(alphabet.length) + BigInt(alphabet.indexOf(digit)), 0n);

/** @type {(number: bigint, alphabet: string[]) => string} */
function spell(number, alphabet) {
  const base = BigInt(alphabet.length);
  let text = "";
  for (let left = number; left > 0n; left /= base) text = alphabet[Number(left % base)] + text;
  return text;
}
