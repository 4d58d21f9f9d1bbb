import { GameFrame, ignoreAbort } from "./game-frame.js";
import { judge } from "./judge.js";
import { Drawings } from "./scene/drawings.js";
import { Showing } from "./showing.js";

/** @import { StagedGame } from "../../kit/session/staging.js" */
/** @import { Batch, Decision, GameName, Mistake, Request } from "../types.js" */
/** @import { Judgement } from "./protocol.js" */

/**
 * @typedef {object} Moment
 * @property {"loading" | "preview" | "playing" | "waiting" | "paused" | "ended"} state
 *   It is `waiting` while the picture has caught up with the bot.
 * @property {number} loaded the share of the game that has come
 * @property {number} ticks
 * @property {number} known how many ticks can be shown
 * @property {number} rate ticks a second
 * @property {boolean} whole whether the run's end is known
 * @property {Decision} [decision]
 * @property {Judgement} [reached] how the run stands at `known`
 * @property {Mistake} [mistake] at which the run ends
 */

/** While it plays, what was drawn fades for this long if later decisions draw nothing. */
const AFTERGLOW_SECONDS = 1;
/** A slow bot is never this far ahead, so the state does not flicker with each of its answers. */
const LEAST_LEAD_SECONDS = 0.25;

/** The real game, which plays what a bot answers. It fires `moment` whenever `moment` may have changed. */
export class Stage extends EventTarget {
  /** How many runs and previews it has begun. */
  showings = 0;
  #drawings = new Drawings();
  /** @type {GameFrame | undefined} */
  #frame;
  /** @type {StagedGame | undefined} */
  #parts;
  /** @type {Showing | undefined} */
  #showing;
  #previewing = false;
  #skipping = false;
  #loaded = 0;
  #speed = 1;
  #paused = false;

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.element = element;
    element.append(this.#drawings.canvas);
  }

  /**
   * Loads a game in place of the other. It resolves early if that is asked for again meanwhile.
   * @param {GameName} game
   */
  async show(game) {
    await this.#frameOf(game).ready.catch(ignoreAbort);
  }

  /**
   * Stands still at the first moment of a game, which also loads all that playing it needs.
   * @param {Request} request
   */
  preview(request) {
    return this.#begin(request, true);
  }

  /**
   * Begins a run, which goes as far as it is fed. It resolves with the first picture.
   * @param {Request} request
   */
  play(request) {
    // A game begins to sound at a gesture, and the press of Run was outside its page.
    this.#frame?.element.contentWindow?.dispatchEvent(new Event("click"));
    return this.#begin(request, false);
  }

  /** @param {Batch} batch of the latest run */
  feed(batch) {
    if (!this.#previewing) this.#showing?.feed(batch);
  }

  /** @returns {Moment} */
  get moment() {
    const showing = this.#showing;
    const playback = showing?.playback;
    const ticks = playback?.ticks ?? 0;
    return {
      state: this.#state,
      loaded: this.#loaded,
      ticks,
      known: playback?.length ?? 0,
      rate: this.#rate,
      whole: playback?.growing === false,
      decision: showing?.decisions.at(ticks),
      reached: showing?.reached,
      mistake: showing?.mistake,
    };
  }

  /** Of the run or the preview on screen. */
  get request() {
    return this.#showing?.request;
  }

  /** Whether a run has been begun since the last preview. */
  get hasRun() {
    return Boolean(this.#showing) && !this.#previewing;
  }

  get paused() {
    return this.#paused;
  }

  set paused(paused) {
    this.#paused = paused;
    this.#changed();
  }

  get speed() {
    return this.#speed;
  }

  set speed(speed) {
    this.#speed = speed;
    this.#changed();
  }

  /** @param {number} ticks */
  async seek(ticks) {
    const sought = this.#showing?.playback?.seek(ticks);
    this.#changed();
    await sought;
    this.#changed();
  }

  /**
   * Pauses at the decision before or after, or else at that end of the run.
   * @param {number} way -1 or 1
   */
  step(way) {
    const { ticks, known } = this.moment;
    this.paused = true;
    return this.seek(this.#showing?.decisions.beside(ticks, way)?.tick ?? way * known);
  }

  /** Goes to the end of the latest run, as soon as that is known. */
  skipToEnd() {
    this.#skipping = true;
    this.#grown();
  }

  /** What the bot saw at the decision on screen, with that decision. Nothing while a game is loading. */
  async view() {
    const [frame, showing] = [this.#frame, this.#showing];
    if (!frame || !showing?.playback) return undefined;
    const { python } = await frame.ready;
    const seen = await frame.whileOpen(showing.playback.settled.then(() => python.view())).catch(ignoreAbort);
    if (!seen || showing !== this.#showing) return undefined;
    const decision = showing.decisions.at(seen.tick);
    const { state, ticks, mistake } = this.moment;
    const failed = Boolean(mistake) && state === "ended" && seen.tick === ticks;
    return { ...seen, decision: decision?.tick === seen.tick ? decision : undefined, failed };
  }

  /** The run so far as a replay file, with the config that names it. */
  async replay() {
    const config = this.#showing?.config;
    const parts = await this.#frame?.ready;
    return config && parts && { config, file: await parts.python.replay() };
  }

  /**
   * Plays a game in the trusted rules without drawing it. It ends where the decisions do, and built-in players
   * need none. Rejects with an `AbortError` if the stage goes to the other game.
   * @param {Request} request
   * @param {Decision[]} [decisions]
   * @param {import("./judge.js").JudgeOptions} [options]
   */
  judge({ game, config }, decisions = [], options = {}) {
    return judge(this.#frameOf(game), config, decisions, options);
  }

  /**
   * The game's own worker and bundle.
   * @param {GameName} game
   */
  async rulesOf(game) {
    const frame = this.#frameOf(game);
    const { python, replays } = await frame.ready;
    return {
      /** Changes whenever the rules or the built-in bots do. */
      version: replays.bundle.rules.url.split("/").pop() ?? "",
      /** @type {(wins: number, games: number) => Promise<[number, number]>} */
      interval: (wins, games) => frame.whileOpen(python.interval(wins, games)),
    };
  }

  get #rate() {
    return this.#parts?.replays.bundle.facts.rate ?? 1;
  }

  /** @returns {Moment["state"]} */
  get #state() {
    const playback = this.#showing?.playback;
    if (!playback) return this.#parts?.replays.flow.phase === "watching" ? "waiting" : "loading";
    if (this.#previewing) return "preview";
    if (playback.ended) return "ended";
    if (this.#paused) return "paused";
    const lead = playback.growing ? LEAST_LEAD_SECONDS * this.#rate : 0;
    return playback.ticks + lead < playback.length ? "playing" : "waiting";
  }

  /** @param {GameName} game */
  #frameOf(game) {
    if (this.#frame?.game === game) return this.#frame;
    this.#close();
    const frame = new GameFrame(game, (fraction) => {
      this.#loaded = fraction;
      this.#changed();
    });
    frame.onFrame = (stamp) => this.#advance(stamp);
    frame.onReload = () => {
      const { request } = this;
      this.#close();
      if (request) this.preview(request);
    };
    frame.ready.then((parts) => {
      this.#parts = parts;
    }, ignoreAbort);
    this.#frame = frame;
    this.element.prepend(frame.element);
    this.#changed();
    return frame;
  }

  #close() {
    this.#showing?.close();
    this.#frame?.close();
    this.#frame = this.#showing = this.#parts = undefined;
    this.#loaded = 0;
    this.#drawings.clear();
  }

  /**
   * @param {Request} request
   * @param {boolean} previewing
   */
  async #begin(request, previewing) {
    const frame = this.#frameOf(request.game);
    const turn = this.#showing?.close() ?? Promise.resolve();
    const showing = new Showing(frame, request, turn, () => this.#grown());
    this.#showing = showing;
    this.showings++;
    this.#skipping = false;
    this.#previewing = this.#paused = previewing;
    this.#changed();
    await showing.begun;
    this.#changed();
  }

  /** @param {number} stamp */
  #advance(stamp) {
    const playback = this.#showing?.playback;
    if (playback) Object.assign(playback, { paused: this.#paused, speed: this.#speed });
    const running = this.#showing?.advance(stamp) ?? false;
    // The game moves its camera later in this frame.
    queueMicrotask(() => this.#draw());
    return running;
  }

  #draw() {
    const { state, ticks, rate, decision } = this.moment;
    const glow = state === "playing" && !decision?.drawings.length ? AFTERGLOW_SECONDS * rate : 0;
    const drawn = glow ? this.#showing?.decisions.lastDrawn(ticks - glow, ticks) : decision;
    const opacity = drawn && glow ? 1 - (ticks - drawn.tick) / glow : 1;
    if (this.#parts) this.#drawings.draw(drawn?.drawings ?? [], this.#parts, opacity);
    this.dispatchEvent(new Event("moment"));
  }

  /** More of the run is known, which a paused picture need not be drawn again for. */
  #grown() {
    if (this.#skipping && this.moment.whole) {
      this.#skipping = false;
      this.seek(Infinity);
    }
    this.dispatchEvent(new Event("moment"));
  }

  #changed() {
    const flow = this.#parts?.replays.flow;
    if (flow?.phase === "watching") flow.wake();
    this.dispatchEvent(new Event("moment"));
  }
}
