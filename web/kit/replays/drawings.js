// The drawings that a replay file may carry beside its game. The rules know nothing of them.
import { compress, decompress } from "../base/packing.js";
import { el } from "../ui/dom.js";
import { actionButton, openDialog } from "./dialogs/dialog.js";

/** @typedef {Uint8Array<ArrayBuffer>} ReplayFile */

/**
 * @param {ReplayFile} file one that the page has packed itself
 * @param {number} most bytes that a replay may unpack to
 */
const contentOf = async (file, most) => JSON.parse(await (await decompress(new Blob([file]), most)).text());

/**
 * The file stays as it is if they would make it too large to open.
 * @param {ReplayFile} file
 * @param {string[]} drawings by seat. A seat keeps the one that it has
 * @param {number} most
 */
export async function withDrawings(file, drawings, most) {
  if (!drawings.some(Boolean)) return file;
  const replay = await contentOf(file, most);
  replay.drawings = drawings.map((drawing, seat) => replay.drawings?.[seat] || drawing);
  const json = new Blob([JSON.stringify(replay)]);
  return json.size > most ? file : new Uint8Array(await (await compress(json)).arrayBuffer());
}

/**
 * Asks before the player's own drawings go into a file. Gives nothing if they would not save it after all.
 * @param {ReplayFile} file
 * @param {string[]} own by seat
 * @param {number} most
 */
export async function withConsent(file, own, most) {
  const { drawings: shown } = await contentOf(file, most);
  if (!own.some((drawing, seat) => drawing && !shown?.[seat])) return file;
  /** @type {string[] | undefined} */
  let agreed;
  /** @type {(id: string, words: string, drawings: string[]) => HTMLElement} */
  const answer = (id, words, drawings) =>
    actionButton(id, "save", words, () => {
      agreed = drawings;
      dialog.close();
    });
  const yes = answer("with-drawing", "replays.withDrawing", own);
  yes.classList.add("primary");
  const text = el("p", { "data-say": "replays.drawing.text" });
  const no = answer("without-drawing", "replays.withoutDrawing", []);
  const dialog = openDialog("replay-drawing", "replays.drawing", text, yes, no);
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  return agreed && withDrawings(file, agreed, most);
}
