import { FRAMED } from "../../kit/base/address.js";
import { toBase64 } from "../../kit/base/packing.js";
import { linkWithToy } from "../../kit/base/toy-link.js";
import { actionButton, openDialog } from "../../kit/replays/dialogs/dialog.js";
import { el } from "../../kit/ui/dom.js";
import { linkField } from "../../kit/ui/link-field.js";
import { saveFile } from "../../kit/ui/save-file.js";
import { say } from "../../kit/words/language.js";
import { packToy } from "../../toys/travel/toy-file.js";
import { paintThumbnail } from "../../toys/ui/shelf-cards.js";

/**
 * Offers a drawn toy as a link, where that is short enough, and as a file. It sends nothing itself.
 * @param {import("../../toys/shelf/shelf.js").Toy} toy
 */
export async function sendToy(toy) {
  const file = await packToy(toy);
  const link = FRAMED ? undefined : linkWithToy(location.origin + location.pathname, await toBase64(file));
  const picture = el("canvas", { class: "emblem", width: 160, height: 160 });
  if (toy.thumbnail) paintThumbnail(picture, toy.thumbnail);
  const save = actionButton("save-toy", "save", "visit.saveFile", () =>
    saveFile(new Blob([file], { type: "application/octet-stream" }), `${toy.name}.toy`),
  );
  save.classList.toggle("primary", !link);
  const field = link ? linkField(link) : undefined;
  const size = Math.ceil(file.size / 1000);
  openDialog(
    "send-toy",
    "toy.send",
    el("div", { class: "sender" }, toy.thumbnail ? picture : "", el("b", { translate: "no" }, toy.name)),
    el("p", {}, say(link ? "visit.byLink" : FRAMED ? "visit.byFile" : "visit.tooLong", { size })),
    field?.row,
    field?.status,
    save,
    el("p", {
      class: "aside",
      "data-say":
        toy.source instanceof ArrayBuffer || !toy.source.picture ? "visit.holds" : "visit.holdsPhoto",
    }),
  );
  if (field) await field.copy();
}
