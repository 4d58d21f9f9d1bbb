/** @import { Decision, Request } from "../types.js" */
/** @import { GameFrame } from "./game-frame.js" */
/** @import { Answer } from "./protocol.js" */

/**
 * @typedef {object} JudgeOptions
 * @property {string} [lesson] whose goal gives the `verdict`
 * @property {number} [until] the tick at which the bot's run ended
 * @property {AbortSignal} [signal]
 */

let judgings = 0;

/** @type {(decisions: Decision[]) => Answer[]} */
export const answersOf = (decisions) => decisions.map(({ tick, commands }) => [tick, commands]);

/**
 * Plays a game in the frame's worker without drawing it, in stretches that leave room for the picture's.
 * @param {GameFrame} frame
 * @param {Request["config"]} config
 * @param {Decision[]} decisions
 * @param {JudgeOptions} options
 */
export async function judge(frame, config, decisions, { lesson = "", until, signal }) {
  const { python } = await frame.ready;
  const number = judgings++;
  await frame.whileOpen(python.open_judging(number, config, answersOf(decisions), until, lesson));
  try {
    for (;;) {
      signal?.throwIfAborted();
      const judgement = await frame.whileOpen(python.judge(number, frame.stretch));
      if (judgement) return judgement;
    }
  } finally {
    python.close_judging(number);
  }
}
