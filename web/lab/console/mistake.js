import { button, el, find } from "../../kit/ui/dom.js";
import { onLanguage, say } from "../../kit/words/language.js";
import { labIcon } from "../page/icons.js";
import { adviceFor } from "./advice.js";

/** @import { Mistake } from "../types.js" */

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/**
 * Marks a mistake's line, and explains it under the editor until the next run.
 * @param {import("../lab.js").Lab} lab
 * @param {import("../editor/editor.js").Editor} editor
 */
export function mountMistake(lab, editor) {
  const place = find("#mistake");
  /** @type {Mistake | undefined} */
  let shown;

  /** @param {Mistake} [mistake] */
  function show(mistake) {
    shown = mistake;
    fill();
    editor.mark(mistake?.line);
  }

  function fill() {
    place.replaceChildren();
    if (!shown) return;
    const { cause, line, seconds, traceback } = shown;
    const advice = adviceFor(shown);
    const when = say("mistake.when", { seconds: seconds.toLocaleString(say("lab.locale"), TENTHS) });
    const heading = el(
      "header",
      {},
      el("b", { "data-say": `mistake.${cause}` }),
      ...(line ? [button({ class: "line" }, () => editor.goTo(line), say("mistake.line", { line }))] : []),
      el("span", {}, cause === "policy" ? "" : when),
      button({ class: "icon-button quiet", "data-label": "lab.close" }, show, labIcon("close")),
    );
    const trace = el("pre", { tabindex: 0, translate: "no" }, traceback.trimEnd());
    place.append(
      heading,
      ...(advice ? [el("p", { "data-say": advice })] : []),
      ...(traceback ? [trace] : []),
    );
    // Python names the error last.
    trace.scrollTop = trace.scrollHeight;
  }

  lab.on("mistake", (mistake) => mistake.cause === "stopped" || show(mistake));
  lab.on("run", () => show());
  lab.on("bot", () => show());
  onLanguage(fill);
}
