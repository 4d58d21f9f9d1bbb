import { find } from "../../kit/ui/dom.js";
import { addWords } from "../../kit/words/language.js";
import { mountCaptions } from "./ui/captions.js";
import { mountInspector } from "./ui/inspector.js";
import { mountPlaybackBar } from "./ui/playback-bar.js";
import en from "./words/en.js";
import uk from "./words/uk.js";
import "./styles/stage.css";
import "./styles/inspector.css";

/**
 * Puts the stage's controls into the page, and keeps its picture at what Run would play until Run is pressed.
 * @param {import("../lab.js").Lab} lab
 * @param {{stage: import("./stage.js").Stage}} parts
 */
export function mountStage(lab, { stage }) {
  addWords({ en, uk });
  mountCaptions(stage);
  mountPlaybackBar(find("#playback"), stage);
  mountInspector(find("#inspector"), stage);

  lab.on("request", (request) => {
    if (JSON.stringify(request) !== JSON.stringify(stage.request)) stage.preview(request);
  });
  lab.on("bot", () => stage.hasRun && stage.preview(lab.request));
  lab.on("stop", () => {
    stage.paused = true;
  });
}
