import { clockTime } from "../../../kit/replays/captions.js";
import { symbol } from "../../../kit/replays/symbols.js";
import { SPEEDS } from "../../../kit/replays/viewer/playback.js";
import { button, el, fill, mark, write } from "../../../kit/ui/dom.js";
import { drawing } from "../../../kit/ui/icons.js";
import { say } from "../../../kit/words/language.js";
import { preciseTime } from "./figures.js";

/** @import { Stage } from "../stage.js" */

const STEPS = {
  back: '<path d="M6.5 6.5v11"/><path fill="currentColor" d="M17.5 7v10L10 12z"/>',
  forward: '<path d="M17.5 6.5v11"/><path fill="currentColor" d="M6.5 7v10l7.5-5z"/>',
};
/** The timeline's keys move by this. The buttons beside it go a decision at a time. */
const KEY_SECONDS = 1;

/**
 * Pause, a decision back or forward, the timeline and the speed.
 * @param {HTMLElement} place
 * @param {Stage} stage
 */
export function mountPlaybackBar(place, stage) {
  const toggle = button({ class: "icon-button toggle" }, () => pauseOrPlay(stage));
  const [back, forward] = /** @type {const} */ (["back", "forward"]).map((way) =>
    button(
      { class: "icon-button", "data-label": `stage.${way}` },
      () => stage.step(way === "back" ? -1 : 1),
      drawing(STEPS[way]),
    ),
  );
  const slider = timeline(stage);
  const track = el("div", { class: "timeline" }, el("i"), slider);
  const [now, length] = [el("b"), el("span")];
  const speed = el(
    "select",
    { "data-label": "stage.speed" },
    ...[...SPEEDS].map(([value, name]) => el("option", { value }, name)),
  );
  speed.value = String(stage.speed);
  speed.addEventListener("change", () => {
    stage.speed = Number(speed.value);
  });
  place.append(back, toggle, forward, track, el("output", { "aria-live": "off" }, now, length), speed);

  const show = () => {
    const { state, ticks, known, rate, whole, mistake } = stage.moment;
    for (const control of [toggle, back, forward, slider]) control.disabled = !stage.hasRun;
    mark(slider, "max", known);
    if (slider.valueAsNumber !== ticks) slider.valueAsNumber = ticks;
    fill(track, ticks / (known || 1));
    track.classList.toggle("failing", whole && Boolean(mistake) && mistake?.cause !== "stopped");
    write(length, ` / ${preciseTime(known / rate)}`);
    if (write(now, preciseTime(ticks / rate))) mark(slider, "aria-valuetext", clockTime(ticks / rate));
    const action = state === "ended" ? "again" : stage.paused ? "play" : "pause";
    if (toggle.dataset.label === `stage.${action}`) return;
    toggle.dataset.label = `stage.${action}`;
    mark(toggle, "aria-label", say(`stage.${action}`));
    toggle.replaceChildren(symbol(action));
  };
  stage.addEventListener("moment", show);
  show();
}

/** @param {Stage} stage */
function pauseOrPlay(stage) {
  const ended = stage.moment.state === "ended";
  stage.paused = !stage.paused && !ended;
  if (ended) stage.seek(0);
}

/** @param {Stage} stage */
function timeline(stage) {
  const slider = el("input", { type: "range", "data-label": "stage.timeline" });
  slider.addEventListener("input", () => stage.seek(slider.valueAsNumber));
  // The picture waits while the handle is held.
  slider.addEventListener("pointerdown", () => {
    const [{ paused }, holding] = [stage, new AbortController()];
    stage.paused = true;
    const letGo = () => {
      holding.abort();
      stage.paused = paused;
    };
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, letGo, holding);
  });
  slider.addEventListener("keydown", (event) => {
    const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const { ticks, rate } = stage.moment;
    stage.seek(ticks + way * KEY_SECONDS * rate);
  });
  return slider;
}
