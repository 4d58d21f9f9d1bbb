// Safari gives a game on the Home Screen or in the Dock storage of its own, which begins empty.
import { PREFIX } from "../storage/keys.js";
import { localKeys } from "../storage/local-record.js";
import { showMessage } from "../ui/dialogs.js";
import { el } from "../ui/dom.js";
import { say } from "../words/language.js";

const NOT_PROGRESS = new RegExp(`^${PREFIX}(settings|private:)`);

/**
 * Says how to carry progress over: in Safari's settings sheet beforehand, and in the app until it has some.
 * @param {HTMLElement} row
 */
export function adviseOnInstalling(row) {
  if (!("standalone" in navigator)) return;
  if (!navigator.standalone) row.prepend(el("p", { "data-say": "install.before" }));
  else if (localKeys(PREFIX).every((key) => NOT_PROGRESS.test(key)))
    showMessage(say("install.after"), { id: "installed", title: "install.title", answer: "install.ok" });
}
