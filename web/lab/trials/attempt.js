/** @import { Sandbox } from "../sandbox/sandbox.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { Decision, Mistake, Request } from "../types.js" */

/** @typedef {import("../stage/protocol.js").Judgement & {mistake?: Mistake}} Attempt */
/** @typedef {{decisions: Decision[], until: number, mistake?: Mistake}} Answers */
/** @typedef {{lesson?: string, ticks?: number, signal?: AbortSignal}} Options `ticks` is the most to play */

/**
 * Plays one game with a bot, unseen, and has the trusted rules say how it went.
 * Rejects with an `AbortError` if it is stopped, as by another run in the sandbox.
 * @param {{sandbox: Pick<Sandbox, "run">, stage: Pick<Stage, "judge">}} parts
 * @param {string} source
 * @param {Request} request
 * @param {Options} [options]
 */
export async function attempt({ sandbox, stage }, source, request, options = {}) {
  return judged(stage, request, await answersTo(sandbox, source, request, options), options);
}

/**
 * @param {Pick<Sandbox, "run">} sandbox
 * @param {string} source
 * @param {Request} request
 * @param {Options} options
 * @returns {Promise<Answers>}
 */
export async function answersTo(sandbox, source, request, { ticks = Infinity, signal }) {
  signal?.throwIfAborted();
  /** @type {Answers} */
  const answers = { decisions: [], until: 0 };
  for await (const { decisions, until, mistake } of sandbox.run(source, request, { quiet: true })) {
    // Leaving the loop ends this run. The sandbox's `stop` might end one that has taken its place.
    signal?.throwIfAborted();
    if (mistake?.cause === "stopped") throw new DOMException("The run was stopped.", "AbortError");
    answers.decisions = answers.decisions.concat(decisions);
    answers.until = Math.min(until, ticks);
    if (until >= ticks) break;
    answers.mistake = mistake;
  }
  return answers;
}

/**
 * @param {Pick<Stage, "judge">} stage
 * @param {Request} request
 * @param {Answers} answers
 * @param {Options} options
 * @returns {Promise<Attempt>}
 */
export async function judged(stage, request, { decisions, until, mistake }, { lesson, signal }) {
  const judgement = await stage.judge(request, decisions, { lesson, until, signal });
  // A lesson's goal may be settled before the bot fails.
  return mistake && judgement.ticks >= until ? { ...judgement, mistake } : judgement;
}
