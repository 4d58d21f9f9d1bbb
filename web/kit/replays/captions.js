// What the screens say about a game.

import { playedBy } from "../rules/players.js";
import { saveFile } from "../ui/save-file.js";
import { say } from "../words/language.js";

/** @import { Adapter, Outline } from "./adapter.js" */
/** @import { GameConfig, Result } from "../rules/protocol.js" */

/**
 * A stored game or a challenge may come from another release, whose setups the adapter cannot read.
 * @param {Adapter} adapter
 * @param {Outline} config
 */
export function describe(adapter, config) {
  try {
    return adapter.describe(config);
  } catch {
    return [];
  }
}

/**
 * @param {Adapter} adapter
 * @param {Result["figures"]} figures
 */
export const shownFigures = (adapter, figures) =>
  adapter
    .figures(figures)
    .flatMap(({ label, value }) => (value === undefined ? [] : [{ label, value: String(value) }]));

/**
 * @param {Adapter} adapter
 * @param {Result["figures"]} figures
 * @param {number} [most]
 */
export const figuresInALine = (adapter, figures, most = 3) =>
  shownFigures(adapter, figures)
    .slice(0, most)
    .map(({ label, value }) => `${label} ${value}`)
    .join(" · ");

/**
 * @param {Adapter} adapter
 * @param {import("../rules/game-session.js").Target} target
 */
export const toBeat = (adapter, { figures }) =>
  say("replays.toBeat", { figures: marked(figuresInALine(adapter, figures, 2), Boolean(figures.slowed)) });

/** @type {(result: string, slowed: boolean) => string} */
export const marked = (result, slowed) => (slowed ? `${result} (${say("replays.slowed")})` : result);

/**
 * What waits in an unfinished game.
 * @param {Adapter} adapter
 * @param {import("./saves/saved-game.js").Head} head
 */
export function savedInALine(adapter, { opening, progress, target }) {
  const [who, how] = describe(adapter, opening);
  return [target && say("replays.aChallenge"), who, say("replays.progress", progress), how]
    .filter(Boolean)
    .join(" · ");
}

/**
 * The words that say that a result is no person's, if it is not, or that its game was slowed.
 * @param {GameConfig} config
 */
export function disclaimer(config, slowed = false) {
  const by = playedBy(config);
  if (by === "bot" || by === "tuned") return say(`replays.by.${by}`);
  return slowed ? say("replays.slowedResult") : undefined;
}

/** @param {number} seconds */
export const clockTime = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

/**
 * @param {GameConfig} config
 * @param {string} ending
 * @param {number} [at] when it was played
 */
export function fileName({ game, seed }, ending, at = Date.now()) {
  const day = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return `${game}-${day}-${seed}.${ending}`;
}

/**
 * @param {Uint8Array} file
 * @param {GameConfig} config
 * @param {number} [at] when it was played
 */
export function saveReplay(file, config, at) {
  saveFile(new Blob([file.slice()], { type: "application/octet-stream" }), fileName(config, "replay", at));
}
