import { el, fill, find, mark, write } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";

/** @import { Mistake, Request } from "../types.js" */

/** Takes a run from the sandbox to the stage, and says how it stands. */
export class Runner {
  #lab;
  #sandbox;
  #stage;
  #status = el("p", { id: "status" });
  #bar = el("div", { id: "python", role: "progressbar", "data-label": "run.progress" });
  /** The share of the sandbox that has come. */
  #loaded = 0;
  /** @type {{source: string, thinking: boolean, stopped: boolean} | undefined} the one on the stage */
  #run;

  /**
   * @param {import("../lab.js").Lab} lab
   * @param {{sandbox: import("../sandbox/sandbox.js").Sandbox, stage: import("../stage/stage.js").Stage}} parts
   */
  constructor(lab, { sandbox, stage }) {
    this.#lab = lab;
    this.#sandbox = sandbox;
    this.#stage = stage;
    find("#match").prepend(this.#status, this.#bar);
    sandbox.onProgress = (fraction) => {
      this.#loaded = fraction;
      this.#report();
    };
    lab.on("run", ({ source, request }) => this.#play(source, request));
    lab.on("stop", () => this.#stop());
    lab.on("edit", () => this.#report());
    stage.addEventListener("moment", () => (stage.hasRun ? this.#report() : this.#forget()));
    onLanguage(() => this.#report());
  }

  /** The stage has gone back to the start, for another bot or another seed. */
  #forget() {
    if (this.#run?.thinking) this.#sandbox.stop();
    this.#run = undefined;
    this.#report();
  }

  /**
   * @param {string} source
   * @param {Request} request
   */
  async #play(source, request) {
    const run = { source, thinking: true, stopped: false };
    const batches = this.#sandbox.run(source, request);
    this.#stage.play(request);
    this.#run = run;
    this.#report();
    for await (const batch of batches) {
      if (run !== this.#run) return;
      run.thinking = !batch.done;
      this.#stage.feed(batch);
      this.#lab.emit("batch", batch);
      if (batch.mistake) this.#lab.emit("mistake", stillThere(batch.mistake, source, this.#lab.source));
      this.#report();
    }
  }

  #stop() {
    this.#sandbox.stop();
    if (this.#run) this.#run.stopped = true;
    this.#report();
  }

  #report() {
    const { state, mistake } = this.#stage.moment;
    const run = this.#run;
    const moving = state === "playing" || (!run?.stopped && (state === "waiting" || state === "loading"));
    const running = Boolean(run && (run.thinking || moving));
    const percent = Math.floor(100 * this.#loaded);
    const standing = () => {
      if (running && percent < 100) return "loading";
      if (!run) return "idle";
      if (run.source !== this.#lab.source) return "edited";
      if (state === "paused" && !run.stopped) return "paused";
      if (running) return state === "playing" ? "playing" : state === "loading" ? "waiting" : "thinking";
      if (mistake && mistake.cause !== "stopped") return "mistake";
      return state === "ended" && !mistake ? "ended" : "stopped";
    };
    write(this.#status, say(`run.${standing()}`, { percent }));
    fill(this.#bar, this.#loaded);
    mark(this.#bar, "aria-valuenow", percent);
    this.#bar.hidden = percent === 100;
    find("#stop").toggleAttribute("disabled", !running);
  }
}

/**
 * A line that has been changed or moved since the run began is not marked.
 * @param {Mistake} mistake
 * @param {string} ran
 * @param {string} now
 */
function stillThere(mistake, ran, now) {
  const [then, since] = [ran, now].map((source) => source.split("\n")[(mistake.line ?? 0) - 1]);
  return then === since ? mistake : { ...mistake, line: undefined };
}
