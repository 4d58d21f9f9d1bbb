import { KILLS, scrap } from "../effects/bursts.js";

/** @typedef {{steps: number, hop: number, waddle: number, squash: number, shadow: number}} Gait steps a second */

/**
 * @typedef {object} Look
 * @property {Gait} gait
 * @property {number} height
 * @property {import("../effects/bursts.js").Layers} scrap what it breaks into
 * @property {string} [cry] a sound of its own as it breaks
 */

/** @type {Record<string, Gait | undefined>} by figure */
const GAITS = {
  "enemy:red-chomper": { steps: 5, hop: 0.14, waddle: 0.16, squash: 0.06, shadow: 1.15 },
  "enemy:spring-rabbit": { steps: 2.4, hop: 0.95, waddle: 0.05, squash: 0.2, shadow: 0.9 },
  "enemy:crown-bear": { steps: 2.2, hop: 0.16, waddle: 0.13, squash: 0.05, shadow: 1.8 },
};

/** @type {Gait} */
const PLAIN_GAIT = { steps: 3.4, hop: 0.1, waddle: 0.1, squash: 0, shadow: 1 };

/**
 * A figure without a row walks and breaks plainly.
 * @param {import("../../protocol.js").EnemyLook} type
 * @returns {Look}
 */
export const enemyLook = ({ slot, radius }) => ({
  gait: GAITS[slot] ?? PLAIN_GAIT,
  height: 2.4 * Math.max(1, radius),
  scrap: KILLS[slot] ?? scrap([]),
});
