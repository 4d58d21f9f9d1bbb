// Whose game it is.

/** @import { GameConfig } from "./protocol.js" */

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
