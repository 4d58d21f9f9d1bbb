// Whose game it is.

/** @import { GameConfig } from "./protocol.js" */

export const HUMAN = "human";
/** The player of a seat that a saved bot has is this, and then the bot's id. */
export const LAB_BOT = "lab:";

export const isLabBot = (/** @type {string} */ player) => player.startsWith(LAB_BOT);

/**
 * Only a "player" sets records.
 * @param {Pick<GameConfig, "players" | "seats" | "tuning">} config
 * @returns {"player" | "friends" | "bot" | "tuned"}
 */
export function playedBy({ players, seats, tuning }) {
  if (Object.keys(tuning).length > 0) return "tuned";
  if (players[seats[0]] !== HUMAN) return "bot";
  // A friend's bot, like a friend, is no measure of a player.
  return players.filter((player) => player === HUMAN || isLabBot(player)).length > 1 ? "friends" : "player";
}
