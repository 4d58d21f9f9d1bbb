// Whose result a game is, and which of two is the better.

/** @import { GameConfig, Result } from "../rules/protocol.js" */

export const HUMAN = "human";

/**
 * Only a "player" sets records.
 * @param {Pick<GameConfig, "players" | "seats" | "tuning">} config
 * @returns {"player" | "friends" | "bot" | "tuned"}
 */
export function playedBy({ players, seats, tuning }) {
  if (Object.keys(tuning).length > 0) return "tuned";
  if (players[seats[0]] !== HUMAN) return "bot";
  return players.filter((player) => player === HUMAN).length > 1 ? "friends" : "player";
}

/**
 * A figure as a challenge carries it.
 * @param {number} figure
 */
export const rounded = (figure) => Math.round(figure * 100) / 100;

/**
 * Above 0 if the first is the better, and 0 for a tie.
 * @param {string[]} rankedBy
 * @param {Result["figures"]} first
 * @param {Result["figures"]} second
 */
export function compare(rankedBy, first, second) {
  return rankedBy.map((name) => rounded(first[name] ?? 0) - rounded(second[name] ?? 0)).find(Boolean) ?? 0;
}

/**
 * A match between people is not one that a friend could play again alone.
 * @param {{config: GameConfig, shared?: boolean}} game
 */
export const canChallenge = ({ config, shared }) => !shared && ["player", "bot"].includes(playedBy(config));
