import "../input/double-tap.js";
import { say } from "../words/language.js";
import { addUntilClosed } from "./dialogs.js";
import { el, find } from "./dom.js";

/**
 * Asks before something is thrown away. The safe answer has the focus, and Esc or a pad's B gives it too.
 * @param {string} topic its words are `TOPIC.title`, `TOPIC.text`, `TOPIC.keep` and `TOPIC.discard`
 * @param {Record<string, string | number>} [values] fill the gaps in the title and the text
 * @param {...Node} details shown below the text
 * @returns {Promise<boolean>} whether to go ahead
 */
export async function askToDiscard(topic, values, ...details) {
  if (document.querySelector("#question[open]")) return false;
  const answer = (/** @type {string} */ value, /** @type {string} */ look) =>
    el("button", { value, class: look }, say(`${topic}.${value}`));
  const dialog = el(
    "dialog",
    {
      id: "question",
      class: "sheet",
      role: "alertdialog",
      "aria-labelledby": "question-title",
      "aria-describedby": "question-text",
    },
    el("h2", { id: "question-title" }, say(`${topic}.title`, values)),
    el("p", { id: "question-text" }, say(`${topic}.text`, values)),
    ...details,
    el("form", { method: "dialog" }, answer("keep", "primary"), answer("discard", "danger")),
  );
  const closed = addUntilClosed(dialog);
  dialog.showModal();
  // Not `returnValue`, which a game's flow takes from every dialog that closes.
  let agreed = false;
  dialog.addEventListener("submit", ({ submitter }) => {
    agreed = Boolean(submitter?.matches("[value=discard]"));
  });
  await closed;
  return agreed;
}

/**
 * Makes the pause menu ask before `again` or `menu` ends the game in progress.
 * @param {() => boolean} [atStake] false when there is nothing to lose, as while watching
 */
export function askBeforeLeaving(atStake = () => true) {
  const paused = find("#paused", HTMLDialogElement);
  paused.addEventListener("submit", async (event) => {
    const answer = event.submitter?.getAttribute("value");
    if ((answer !== "again" && answer !== "menu") || !atStake()) return;
    event.preventDefault();
    if (await askToDiscard("leave")) paused.close(answer);
  });
}
