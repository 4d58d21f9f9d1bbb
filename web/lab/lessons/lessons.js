// The lessons, each with its starting text. Their goals are in src/playbench/stage/lessons.
import course from "./course.js";

/** @import { GameName, Request } from "../types.js" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {GameName} game
 * @property {number[]} marks what one, two and three stars need
 * @property {number} seconds
 * @property {number} ticks the most that a check plays of each game
 * @property {number[]} seeds
 * @property {Request["config"]} config
 */
/** @typedef {Entry & {number: number, source: string}} Lesson */

/** @type {Record<string, string>} */
const STARTS = import.meta.glob("./starts/*.py", { query: "?raw", import: "default", eager: true });

/** @type {Lesson[]} */
export const LESSONS = course.map((entry, index) => ({
  ...entry,
  number: index + 1,
  source: STARTS[`./starts/${entry.id}.py`],
}));

/** @type {(lesson: Lesson, seed?: number) => Request} */
export const requestOf = ({ game, config }, seed = config.seed) => ({ game, config: { ...config, seed } });
