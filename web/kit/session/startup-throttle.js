/** Frames are this far apart while Python is being fetched. */
const REST_MS = 1000;

/** Without a GPU, drawing takes every core, which Python or a battle needs in order to start. */
export class StartupThrottle {
  /** @type {"fetching" | "starting" | "ready"} */
  #python = "fetching";
  /** @type {number | undefined} */
  #restsUntil = performance.now() + REST_MS / 2;

  /** @param {import("../rules/rules-worker.js").RulesWorker} worker */
  constructor(worker) {
    worker.arrived.then(async () => {
      this.#python = "starting";
      await worker.ready;
      this.#python = "ready";
    });
  }

  /**
   * @param {number} stamp of a frame
   * @param {boolean} loading whether a game is being begun
   */
  skips(stamp, loading) {
    if (this.#python !== "fetching") return this.#python === "starting" || loading;
    // A frame may itself take a second, so the rest is counted from the next one.
    this.#restsUntil ??= stamp + REST_MS;
    if (stamp < this.#restsUntil) return true;
    this.#restsUntil = undefined;
    return false;
  }
}
