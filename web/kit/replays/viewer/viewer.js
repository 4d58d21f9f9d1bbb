import { closeDialogs } from "../../ui/dialogs.js";
import { el, fill, mark } from "../../ui/dom.js";
import { explain, openDialog } from "../dialogs/dialog.js";
import { playThrough } from "../refusals.js";
import { Playback } from "./playback.js";
import { reasonFor } from "./reasons.js";
import { ViewerBar } from "./viewer-bar.js";

/** @import { Replays } from "../replays.js" */

/**
 * Checks a replay from end to end, and shows it.
 * @param {Replays} replays
 * @param {Uint8Array | Blob | URL} source
 * @param {() => void} [backInMenu] called once the viewer has led back to the menu
 */
export async function watch(replays, source, backInMenu) {
  const { flow } = replays;
  const toResult = flow.phase === "result";
  /** @type {{playback: Playback, bar: ViewerBar} | undefined} */
  let viewer;
  const begin = async () => {
    const timeline = await load(replays, source);
    if (!timeline) return false;
    const playback = new Playback(replays, await replays.rules.worker.python, timeline.result.ticks);
    await playback.seek(0);
    closeDialogs();
    const close = async () => {
      playback.paused = true;
      await (toResult ? playback.goToEnding() : playback.settled);
      if (toResult) return flow.backToResult();
      flow.toMenu();
      backInMenu?.();
    };
    viewer = {
      playback,
      bar: new ViewerBar(replays, playback, { ...timeline, foreign: !(source instanceof Uint8Array) }, close),
    };
    return true;
  };
  await flow.watch(begin, (stamp) => {
    const running = viewer?.playback.advance(stamp);
    viewer?.bar.draw();
    return Boolean(running);
  });
}

/**
 * Gives nothing if the player gave up, or has been told why it cannot be shown.
 * @param {Replays} replays
 * @param {Uint8Array | Blob | URL} source
 */
async function load({ bundle, rules, flow, adapter }, source) {
  const { limits } = bundle.facts;
  const bar = el("div", { class: "meter", role: "progressbar", "data-label": "replays.loading" });
  const dialog = openDialog("replay-loading", "replays.loading", bar);
  const cancelled = new Promise((resolve) => dialog.addEventListener("close", () => resolve(undefined)));
  const refuse = (/** @type {Parameters<typeof reasonFor>[0]} */ refusal) => {
    if (dialog.open) explain("replays.notOpened", reasonFor(refusal, limits));
    dialog.close();
    return undefined;
  };

  const content = await bytesOf(source, limits.bytes).catch(() => undefined);
  if (!content) return refuse({ refused: "unreadable" });
  if (content.length > limits.bytes) return refuse({ refused: "too-large" });
  if (!(await Promise.race([rules.ready.then(() => true), cancelled]))) return undefined;
  const python = await rules.worker.python;
  const progress = (/** @type {number} */ fraction) => {
    fill(bar, fraction);
    mark(bar, "aria-valuenow", Math.floor(fraction * 100));
    return dialog.open;
  };
  const refusal = (await python.open(content)) ?? (await playThrough(() => python.scan(), progress));
  if (refusal) return refuse(refusal);
  if (!dialog.open) return undefined;
  const timeline = await python.timeline();
  if (!(await adapter.prepare(timeline.config))) dialog.close();
  if (dialog.open && timeline.drawings.length)
    await adapter.drawings?.wear(timeline.config, timeline.drawings);
  if (!dialog.open && flow.phase === "menu") adapter.drawings?.takeOff();
  return dialog.open ? timeline : undefined;
}

/**
 * @param {Uint8Array | Blob | URL} source
 * @param {number} most one more than this is enough to refuse it
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>}
 */
async function bytesOf(source, most) {
  if (source instanceof Uint8Array) return source.slice();
  if (source instanceof Blob) return new Uint8Array(await source.slice(0, most + 1).arrayBuffer());
  const response = await fetch(source, { mode: "same-origin" });
  return response.ok ? bytesOf(await response.blob(), most) : undefined;
}
