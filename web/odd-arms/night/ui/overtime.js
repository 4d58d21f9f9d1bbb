import { addUntilClosed } from "../../../kit/ui/dialogs.js";
import { el } from "../../../kit/ui/dom.js";
import { say } from "../../../kit/words/language.js";
import { grouped } from "../../ui/format.js";

/**
 * After a win. Leaving the question unanswered finishes the run.
 * @param {import("../../../kit/flow.js").Flow<any, any>} flow
 * @param {import("../../protocol.js").State} state
 * @param {(command: string) => void} send
 */
export function askAboutOvertime(flow, { score }, send) {
  const dialog = el(
    "dialog",
    { id: "won", class: "sheet", "aria-labelledby": "won-title" },
    // The heading takes the focus, so that a last press of Space answers nothing.
    el("h2", { id: "won-title", tabindex: -1, autofocus: "", "data-say": "won.title" }),
    el("p", {}, say("won.text", { score: grouped(score) })),
    el(
      "form",
      { method: "dialog" },
      el("button", { value: "finish", class: "primary", "data-say": "won.finish" }),
      el("button", { value: "overtime", "data-say": "won.overtime" }),
    ),
  );
  let answer = "finish";
  dialog.addEventListener("submit", ({ submitter }) => {
    answer = submitter?.getAttribute("value") ?? answer;
  });
  addUntilClosed(dialog).then(() => send(answer));
  flow.interrupt(dialog);
}
