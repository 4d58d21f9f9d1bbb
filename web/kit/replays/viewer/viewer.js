import { closeDialogs } from "../../ui/dialogs.js";
import { el, fill, mark } from "../../ui/dom.js";
import { giveUp } from "../../ui/fault.js";
import { explain, openDialog } from "../dialogs/dialog.js";
import { playThrough } from "../refusals.js";
import { Playback } from "./playback.js";
import { reasonFor } from "./reasons.js";
import { ViewerBar } from "./viewer-bar.js";

/** @import { Replays } from "../replays.js" */

/**
 * Shows a replay. A file is checked from end to end first, and the player's own game while it is being watched.
 * @param {Replays} replays
 * @param {Uint8Array | Blob | URL} source
 * @param {() => void} [backInMenu] called once the viewer has led back to the menu
 */
export async function watch(replays, source, backInMenu) {
  const { flow } = replays;
  const toResult = flow.phase === "result";
  /** @type {{playback: Playback, bar: ViewerBar} | undefined} */
  let viewer;
  const foreign = !(source instanceof Uint8Array);
  const leave = () => {
    if (toResult) return flow.backToResult();
    flow.toMenu();
    backInMenu?.();
  };
  const begin = async () => {
    const timeline = await load(replays, source, foreign);
    if (!timeline) return false;
    const playback = new Playback(replays, await replays.rules.worker.python, timeline.ticks);
    await playback.seek(0);
    closeDialogs();
    const close = async () => {
      playback.paused = true;
      await (toResult ? playback.goToEnding() : playback.settled);
      if (flow.phase === "watching") leave();
    };
    viewer = { playback, bar: new ViewerBar(replays, playback, { ...timeline, foreign }, close) };
    return true;
  };
  await flow.watch(begin, (stamp) => {
    const running = viewer?.playback.advance(stamp);
    viewer?.bar.draw();
    return Boolean(running);
  });
  if (viewer) viewer.playback.scanned = scanBehind(replays, viewer.bar, leave).catch(giveUp);
}

/**
 * Plays through what is left of the replay on screen, and gives the timeline its marks.
 * @param {Replays} replays
 * @param {ViewerBar} bar
 * @param {() => void} leave
 * @returns {Promise<boolean>} whether it is still on screen
 */
async function scanBehind({ bundle, rules, flow }, bar, leave) {
  const python = await rules.worker.python;
  const watching = () => flow.phase === "watching";
  const refusal = await playThrough(() => python.scan(), watching);
  if (!watching()) return false;
  if (refusal) {
    leave();
    explain("replays.notOpened", reasonFor(refusal, bundle.facts.limits));
  } else bar.showMarks(await python.timeline());
  return watching();
}

/**
 * Gives nothing if the player gave up, or has been told why it cannot be shown.
 * @param {Replays} replays
 * @param {Uint8Array | Blob | URL} source
 * @param {boolean} checkFirst
 */
async function load({ bundle, rules, flow, adapter }, source, checkFirst) {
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
  let refusal = await python.open(content);
  if (checkFirst) refusal ??= await playThrough(() => python.scan(), progress);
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
