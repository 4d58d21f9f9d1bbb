import tanks from "../../../front/crazy-tanks.webp";
import oddArms from "../../../front/odd-arms.webp";
import { saveReplay } from "../../../kit/replays/captions.js";
import { button, el, fill, mark, write } from "../../../kit/ui/dom.js";
import { onLanguage, say } from "../../../kit/words/language.js";
import { labIcon } from "../../page/icons.js";
import { FIGURES, figureName, preciseTime } from "./figures.js";

/** @import { Moment, Stage } from "../stage.js" */

const POSTERS = { "odd-arms": oddArms, "crazy-tanks": tanks };

/**
 * What stands over the picture: the game's loading, the invitation to run, and a run's end.
 * @param {Stage} stage
 */
export function mountCaptions(stage) {
  const poster = el("img", { alt: "" });
  const meter = el("div", { class: "stage-meter", role: "progressbar", "data-label": "stage.loading" });
  const loading = el("div", { class: "chip" }, el("span", { "data-say": "stage.loading" }), meter);
  const [verdict, figures] = [el("h2"), el("dl")];
  const save = button(
    {},
    () => saveRun(stage),
    labIcon("download"),
    el("span", { "data-say": "stage.save" }),
  );
  const heading = el("div", { role: "status" }, verdict, el("p", { "data-say": "stage.byBot" }));
  const ending = el("section", { id: "ending", class: "card" }, heading, figures, save);
  stage.element.append(
    el("div", { id: "stage-loading" }, poster, loading),
    el("p", { id: "invitation", class: "chip", "data-say": "stage.invitation" }),
    ending,
  );

  /** @type {Moment["reached"]} */
  let written;
  const show = () => {
    const { moment, request } = stage;
    mark(stage.element, "data-state", moment.state);
    if (!request) return;
    mark(poster, "src", POSTERS[request.game]);
    fill(meter, moment.loaded);
    mark(meter, "aria-valuenow", Math.floor(100 * moment.loaded));
    const { reached } = moment;
    if (moment.state !== "ended" || !reached || reached === written) return;
    written = reached;
    const how = endingOf(moment);
    mark(ending, "data-ending", how);
    write(verdict, say(`ending.${how}`, { time: preciseTime(reached.seconds) }));
    const figure = (/** @type {string} */ name) =>
      el("div", {}, el("dt", {}, figureName(name)), el("dd", {}, String(Math.floor(reached.figures[name]))));
    figures.replaceChildren(...FIGURES[request.game].map(figure));
    figures.hidden = save.hidden = reached.ticks === 0;
  };
  stage.addEventListener("moment", show);
  onLanguage(() => {
    written = undefined;
    show();
  });
}

/** @param {Moment} moment */
function endingOf({ reached, mistake }) {
  if (reached?.outcome) return ["win", "draw"].includes(reached.outcome) ? reached.outcome : "loss";
  if (!mistake) return "unfinished";
  return ["stopped", "policy"].includes(mistake.cause) ? "stopped" : "mistake";
}

/** @param {Stage} stage */
async function saveRun(stage) {
  const replay = await stage.replay();
  if (replay) saveReplay(replay.file, replay.config);
}
