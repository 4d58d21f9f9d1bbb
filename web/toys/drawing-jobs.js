// The page's side of the drawing worker, which stays once started, since each stroke needs it.
import { wrap } from "comlink";
import { FileRefusal } from "./refusal.js";

/** @typedef {import("comlink").Remote<typeof import("./drawing-worker.js").jobs>} Jobs */

/** @type {{jobs: Jobs, failure: Promise<never>} | undefined} */
let started;

/**
 * @param {import("./pad/drawing.js").Drawing} drawing
 * @param {import("./figure.js").Budget} budget
 */
export const mouldDrawing = (drawing, budget) => ask((jobs) => jobs.figureOf(drawing, budget));

/** @type {import("./picture/lift.js").Edits} */
export const UNEDITED = { crop: { left: 0, top: 0, right: 1, bottom: 1 }, taps: [] };

/** @param {Blob} file */
export const readPicture = (file, edits = UNEDITED) => ask((jobs) => jobs.figureIn(file, edits));

/**
 * @template Made
 * @param {(jobs: Jobs) => Promise<{made: Made} | Pick<FileRefusal, "reason" | "values">>} job
 */
async function ask(job) {
  started ??= start();
  const answer = await Promise.race([job(started.jobs), started.failure]);
  if ("made" in answer) return answer.made;
  throw new FileRefusal(answer.reason, answer.values);
}

function start() {
  const worker = new Worker(new URL("./drawing-worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  const failure = new Promise((_, reject) => {
    worker.onerror = () => {
      started = undefined;
      reject(new FileRefusal("offline"));
    };
  });
  return { jobs: /** @type {Jobs} */ (wrap(worker)), failure };
}
