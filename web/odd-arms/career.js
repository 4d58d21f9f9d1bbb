import * as v from "valibot";
import { enterBests, noteSpeed, record } from "./record.js";

/** @import { GameSession } from "../kit/rules/game-session.js" */
/** @import { Answers, Summary } from "./protocol.js" */

/** The daily run goes by UTC. */
export const today = () => new Date(Date.now()).toISOString().slice(0, 10);

const names = v.array(v.string());

/** What a run has put on the record so far, and what that has won. */
const CREDIT = v.fallback(
  v.object({
    counts: v.record(v.string(), v.number()),
    beaten: v.object({ score: v.boolean(), run: v.boolean() }),
    feats: names,
    evolutions: names,
    opened: names,
    level: v.optional(v.number()),
  }),
  { counts: {}, beaten: { score: false, run: false }, feats: [], evolutions: [], opened: [] },
);

/** @typedef {v.InferOutput<typeof CREDIT>} Credit */

/** @param {GameSession} session */
export const creditOf = (session) => v.parse(CREDIT, session.credited);

/** Asks the rules what the stored progress has opened, and what a run adds to it. */
export class Career {
  /** Settles once all that has been taken is on the record. */
  settled = Promise.resolve();
  /** The run and the stage of it that were last taken. */
  #taken = "";
  #rules;

  /** @param {Pick<import("../kit/rules/rules.js").Rules<any, any>, "ask">} rules */
  constructor(rules) {
    this.#rules = rules;
  }

  daily(date = today()) {
    return this.#ask("daily", { date });
  }

  async standing() {
    await this.settled;
    return this.#ask("standing", { progress: record.data.progress, today: today() });
  }

  /**
   * A run goes on the record at the moment that it is won or lost, and overtime then adds only what is new.
   * @param {import("./catalogue.js").Frame} frame
   * @param {GameSession} session
   */
  take({ state, outcome }, session) {
    const { summary } = state;
    const stage = `${session.id} ${outcome}`;
    if (!summary || state.party || !session.setsRecords || stage === this.#taken) return;
    this.#taken = stage;
    const credit = creditOf(session);
    const beaten = enterBests(summary, state, credit.beaten);
    if (beaten.score) noteSpeed(`${summary.mode} ${summary.hero}`, session.slowed);
    if (beaten.run) noteSpeed("run", session.slowed);
    session.credit({ ...credit, beaten });
    this.settled = this.settled.then(() => this.#enter(summary, session));
  }

  /**
   * @param {Summary} summary
   * @param {GameSession} session
   */
  async #enter(summary, session) {
    const about = { progress: record.data.progress, summary, today: today() };
    const entered = await this.#ask("enter", { ...about, counted: creditOf(session).counts });
    record.update(({ level }) => ({ progress: entered.progress, level: entered.level ?? level }));
    const { beaten, feats, evolutions, opened, level } = creditOf(session);
    session.credit({
      counts: summary.counts,
      beaten,
      feats: [...feats, ...entered.feats],
      evolutions: [...evolutions, ...entered.evolutions],
      opened: [...opened, ...entered.opened],
      level: entered.level ?? level,
    });
  }

  /**
   * @template {keyof Answers} Question
   * @param {Question} question
   * @param {object} about
   */
  #ask(question, about) {
    return /** @type {Promise<Answers[Question]>} */ (this.#rules.ask(question, about));
  }
}
