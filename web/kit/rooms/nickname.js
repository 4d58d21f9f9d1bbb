import { el } from "../ui/dom.js";

/** In characters as a reader counts them. The server tidies a nickname further. */
const LENGTH = 16;
/** UTF-16 units of one such character. The longest emoji have 15. */
const LONGEST_CHARACTER = 20;

/** @param {string} typed */
export function cutNickname(typed) {
  const characters = new Intl.Segmenter().segment(typed.slice(0, LENGTH * LONGEST_CHARACTER).trimStart());
  const kept = Array.from(characters, ({ segment }) => segment).slice(0, LENGTH);
  // Half of a surrogate pair is no text, and the server would refuse the whole hello.
  return kept.join("").replace(/\p{Cs}/gu, "");
}

/** `maxlength` counts UTF-16 units, of which one emoji may have eleven. */
export function nicknameField() {
  const field = el("input", { id: "nickname", type: "text", autocomplete: "nickname", dir: "auto" });
  const cut = (/** @type {Event} */ event) => {
    const kept = cutNickname(field.value);
    if (kept !== field.value && !(/** @type {InputEvent} */ (event).isComposing)) field.value = kept;
  };
  field.addEventListener("input", cut);
  field.addEventListener("compositionend", cut);
  return field;
}
