import { openDialog } from "../../kit/replays/dialogs/dialog.js";
import { closeDialogs } from "../../kit/ui/dialogs.js";
import { el, textButton, write } from "../../kit/ui/dom.js";
import { say } from "../../kit/words/language.js";
import { sameSource } from "../../toys/pad/drawing.js";
import { UNTURNED } from "../../toys/shelf/shelf.js";
import { sentence } from "../powers/sentence.js";

/** @import { SentToy } from "../../toys/travel/toy-file.js" */

/**
 * Shows a friend's toy walking. Nothing is stored unless the player keeps it, and then it is worn by nobody.
 * @param {SentToy} toy
 * @param {import("../../toys/figure.js").Figure} figure
 * @param {import("../../toys/ui/controls.js").Host} host
 * @param {(stillWanted: () => boolean) => Promise<boolean>} [play] gives whether a run has begun
 */
export function showArrival(toy, figure, host, play) {
  const preview = host.preview();
  const status = el("p", { class: "aside", role: "status", "data-say": "visit.nothingReplaced" });
  const keep = textButton("visit.keep", async () => {
    if (keep.ariaDisabled === "true") return;
    keep.ariaDisabled = "true";
    status.dataset.say = await shelve(toy, host.toys.shelf);
    write(status, say(status.dataset.say));
  });
  const start = textButton("visit.play", async () => {
    start.ariaBusy = "true";
    if (await play?.(() => dialog.open)) closeDialogs();
    start.ariaBusy = "false";
  });
  (play ? start : keep).classList.add("primary");
  const dialog = openDialog(
    "toy-arrival",
    "visit.arrived",
    el("div", { class: "stand" }, preview.canvas),
    el(
      "div",
      { class: "about" },
      el("h3", { translate: "no" }, toy.name),
      (toy.power && sentence(toy.power)) || "",
      el("div", { class: "answers" }, play ? start : "", keep),
      status,
    ),
  );
  preview.gait = 1;
  preview.show(figure);
  dialog.addEventListener("close", () => {
    // The next toy's dialog may have taken the preview over.
    if (!dialog.contains(preview.canvas)) return;
    preview.gait = 0;
    preview.show();
  });
  (play ? start : keep).focus();
  return dialog;
}

/**
 * @param {SentToy} toy
 * @param {import("../../toys/shelf/shelf.js").Shelf} shelf
 * @returns {Promise<string>} the key of what to say
 */
async function shelve(toy, shelf) {
  await shelf.readAll();
  const isSame = (/** @type {import("../../toys/shelf/shelf.js").Toy | undefined} */ own) =>
    own?.name === toy.name && own.power?.id === toy.power?.id && sameSource(own.source, toy.source);
  if (shelf.ids.some((id) => isSame(shelf.get(id)))) return "visit.hadIt";
  const { kept } = shelf.add({ ...toy, rotation: UNTURNED });
  document.body.classList.add("has-toys");
  return (await kept) ? "visit.kept" : "visit.keptForNow";
}
