import { FIGURES } from "../stage/ui/figures.js";
import { answersTo, judged } from "./attempt.js";
import { SEEDS } from "./results.js";

/** @import { Sandbox } from "../sandbox/sandbox.js" */
/** @import { Stage } from "../stage/stage.js" */
/** @import { GameName, Mistake, Request } from "../types.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Result, Results } from "./results.js" */

/** @type {Record<GameName, string[]>} weakest first */
export const BUILT_IN = {
  "odd-arms": ["idle", "laps", "casual", "skilled"],
  "crazy-tanks": ["easy", "normal", "hard"],
};

/** @type {(request: Request, seed: number) => Request} */
export const withSeed = ({ game, config }, seed) => ({ game, config: { ...config, seed } });

/**
 * All that decides a result but the player.
 * @param {Pick<Stage, "rulesOf">} stage
 * @param {Request} request
 */
export async function contestOf(stage, { game, config: { setup, players, seats, tuning = {} } }) {
  return JSON.stringify([(await stage.rulesOf(game)).version, setup, players, seats, tuning]);
}

/** Plays a bot on every seed, and then those built-in bots whose results are not known yet. */
export class Trial {
  /** @type {Result | undefined} the one that is growing */
  playing;
  /** @type {(mistake: Mistake) => void} */
  onMistake = () => {};
  onProgress = () => {};
  #stopping = new AbortController();
  #parts;

  /**
   * @param {{
   *   sandbox: Pick<Sandbox, "run">, stage: Pick<Stage, "judge" | "rulesOf">, results: Results
   * }} parts
   * @param {{id: string, source: string}} bot
   * @param {Request} request
   */
  constructor(parts, bot, request) {
    this.#parts = parts;
    this.bot = bot;
    this.request = request;
  }

  /** Rejects with an `AbortError` if it is stopped. */
  async play() {
    const { stage, results } = this.#parts;
    const contest = await contestOf(stage, this.request);
    await this.#playBot(results.begin(contest, this.bot));
    for (const player of BUILT_IN[this.request.game]) {
      const [known] = results.of(contest, player);
      await this.#playBuiltIn(known ?? { contest, player, games: [], interval: [0, 1] });
    }
  }

  stop() {
    this.#stopping.abort();
  }

  /** @param {Result} result */
  async #playBot(result) {
    const { sandbox, stage, results } = this.#parts;
    const { signal } = this.#stopping;
    this.playing = result;
    this.onProgress();
    const requests = SEEDS.map((seed) => withSeed(this.request, seed));
    const ask = (/** @type {number} */ index) =>
      requests[index] && answersTo(sandbox, this.bot.source, requests[index], { signal });
    let answers = await ask(0);
    for (const [index, request] of requests.entries()) {
      if (answers.mistake) this.onMistake(answers.mistake);
      if (answers.mistake?.cause === "policy") this.stop();
      // The sandbox plays the next seed while the rules check this one.
      const noted = judged(stage, request, answers, { signal }).then((attempt) => this.#note(attempt));
      [answers] = await Promise.all([ask(index + 1), noted]);
    }
    results.keep(this.playing);
  }

  /** @param {Result} result which is kept after each game, to be carried on if it is stopped */
  async #playBuiltIn(result) {
    const { stage, results } = this.#parts;
    const { game, config } = this.request;
    const players = config.players.map((name, seat) => (seat === config.seats[0] ? result.player : name));
    this.playing = result;
    this.onProgress();
    for (const seed of SEEDS.slice(result.games.length)) {
      const request = { game, config: { ...config, players, seed } };
      await this.#note(await stage.judge(request, [], { signal: this.#stopping.signal }));
      results.keep(this.playing);
    }
  }

  /** @param {Attempt} attempt */
  async #note({ outcome, mistake, rank, figures }) {
    const result = /** @type {Result} */ (this.playing);
    const shown = FIGURES[this.request.game].slice(0, 2).map((name) => figures[name]);
    const games = [
      ...result.games,
      { won: outcome === "win", failed: Boolean(mistake), rank, figures: shown },
    ];
    const rules = await this.#parts.stage.rulesOf(this.request.game);
    const interval = await rules.interval(games.filter(({ won }) => won).length, games.length);
    this.playing = { ...result, games, interval };
    this.onProgress();
  }
}
