import { say } from "../words/language.js";
import { el, textButton, write } from "./dom.js";

/**
 * Shows a link or a code, which can be copied by hand where the browser will not do it.
 * @param {string} value
 * @param {Record<string, string>} attributes
 */
export function copyableField(value, attributes) {
  const field = el("input", { type: "text", readonly: "", value, ...attributes });
  field.addEventListener("focus", () => field.select());
  return field;
}

/**
 * Says whether it has been copied. If not, it is left selected.
 * @param {HTMLInputElement} field
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and a portal's frame is refused it.
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/**
 * A link to send, with a Copy button.
 * Its words are `share.link`, `share.copy`, `share.copied` and `share.selected`.
 * @param {string} link
 */
export function linkField(link) {
  const field = copyableField(link, { "data-label": "share.link" });
  const status = el("p", { role: "status" });
  const copy = async () => write(status, say((await copyFrom(field)) ? "share.copied" : "share.selected"));
  return { row: el("div", { class: "row" }, field, textButton("share.copy", copy)), status, copy };
}
