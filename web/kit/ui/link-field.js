import { say } from "../words/language.js";
import { el, textButton, write } from "./dom.js";

/**
 * A link to send, with a Copy button. It is on show too, since a frame or plain HTTP may have no clipboard.
 * Its words are `share.link`, `share.copy`, `share.copied` and `share.selected`.
 * @param {string} link
 */
export function linkField(link) {
  const field = el("input", { type: "text", readonly: "", value: link, "data-label": "share.link" });
  const status = el("p", { role: "status" });
  const copy = async () => {
    field.select();
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    write(status, say(copied ? "share.copied" : "share.selected"));
  };
  return { row: el("div", { class: "row" }, field, textButton("share.copy", copy)), status, copy };
}
