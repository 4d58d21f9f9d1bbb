// Bots that come and go as files and links. One that comes is saved beside the others, and is not run.
import { showMessage } from "../../kit/ui/dialogs.js";
import { el } from "../../kit/ui/dom.js";
import { linkField } from "../../kit/ui/link-field.js";
import { notice } from "../../kit/ui/notice.js";
import { saveFile } from "../../kit/ui/save-file.js";
import { say } from "../../kit/words/language.js";
import { openSheet } from "../page/sheet.js";
import { botName, fileName, gameOf, MOST_KILOBYTES, NotABot, readSource } from "./files.js";
import { fromFragment, holdsBot, LONGEST_LINK, toFragment } from "./link.js";

/** @import { Lab } from "../lab.js" */

const LIMITS = { kilobytes: MOST_KILOBYTES, characters: LONGEST_LINK };

/** @param {Lab} lab */
export function download({ bot }) {
  const file = fileName(bot.name);
  saveFile(new Blob([bot.source], { type: "text/x-python" }), file);
  notice("download.done", { file, game: bot.game });
}

/**
 * @param {Lab} lab
 * @param {File} file
 */
export function openFile(lab, file) {
  return explaining("open.failed", { file: file.name }, async () => {
    const source = await readSource(file);
    lab.open(lab.library.add({ name: botName(file.name), game: gameOf(source) ?? lab.game, source }));
    notice("open.done", { name: lab.bot.name });
  });
}

/** @param {Lab} lab */
export async function openLink(lab) {
  const { hash, pathname, search } = location;
  if (!holdsBot(hash)) return;
  await explaining("link.failed", {}, async () => {
    const shared = await fromFragment(hash).finally(() =>
      history.replaceState(history.state, "", pathname + search),
    );
    lab.open(lab.library.add(shared));
    notice("link.done", { name: lab.bot.name });
  });
}

/** @param {Lab} lab */
export function share({ bot }) {
  return explaining("share.failed", {}, async () => {
    const { row, status, copy } = linkField(new URL(await toFragment(bot), location.href).href);
    openSheet("sharing", "share.title", el("p", { "data-say": "share.text" }), row, status);
    await copy();
  });
}

/**
 * @param {string} title the key of its words
 * @param {Record<string, string>} values
 * @param {() => Promise<void>} work
 */
async function explaining(title, values, work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof NotABot)) throw error;
    await showMessage(say(error.message, { ...LIMITS, ...values }), {
      id: "refusal",
      title,
      answer: "lab.close",
    });
  }
}
