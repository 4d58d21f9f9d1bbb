// Games that the page's own worker plays.
import { GameSession } from "../rules/game-session.js";
import { HUMAN } from "../rules/players.js";
import { nextSeed } from "./seed.js";

/** @import { GameRequest } from "../rules/game-session.js" */
/** @import { Transport } from "../rules/rules.js" */
/** @typedef {import("comlink").Remote<import("../rules/worker.js").Calls>} Python */

/** @param {GameRequest} request */
export const hasPerson = ({ players }) => players?.includes(HUMAN) ?? true;

/**
 * @param {Python} python
 * @param {GameRequest} request
 */
export function newSession(python, { target, seed = nextSeed(), ...config }) {
  const open = () => python.start({ ...config, seed });
  return new GameSession(hasPerson(config) ? "local" : "bot", transportOf(python, open), { target });
}

/**
 * Carries on with the game that the worker has rebuilt.
 * @param {Python} python
 * @param {ConstructorParameters<typeof GameSession>[2]} details as they were saved
 */
export function resumedSession(python, details) {
  const open = () => python.resume();
  return new GameSession("local", transportOf(python, open), details);
}

/** @type {(python: Python, open: Transport["open"]) => Transport} */
const transportOf = (python, open) => ({
  open,
  advance: (now, commands) => python.advance(now, commands),
  save: (slowed = false) => python.save(slowed),
});
