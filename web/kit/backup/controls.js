// What the backup's buttons do, and what they ask and tell the player.
import "./backup.css";
import "./words.js";
import { askToDiscard } from "../ui/ask.js";
import { el, textButton } from "../ui/dom.js";
import { notice } from "../ui/notice.js";
import { saveFile } from "../ui/save-file.js";
import { say } from "../words/language.js";
import { makeBackup, readBackup } from "./backup.js";
import { compare } from "./changes.js";
import { BackupError } from "./file.js";
import { adviseOnInstalling } from "./installing.js";
import { nextSteps, restore, reverse } from "./restore.js";
import { summarise } from "./summary.js";

/** @import { RawRecord } from "./records.js" */

export class BackupControls {
  #row;
  #stepButtons = /** @type {const} */ (["undo", "redo"]).map((way) => ({
    way,
    button: textButton(`backup.${way}`, () => this.#take(way), { class: "step" }),
  }));

  /** @param {HTMLElement} row holds Back up and Restore, and gains Undo and Redo */
  constructor(row) {
    this.#row = row;
    const { backupNews, ...state } = history.state ?? {};
    if (backupNews) {
      history.replaceState(state, "");
      notice(backupNews);
    }
    adviseOnInstalling(row);
    this.#offerSteps();
  }

  backUp() {
    return this.#attempt(async () => {
      // Sweden writes the local day as 2026-12-25, which sorts. Canada's form differs between engines.
      const file = `backup-${new Date().toLocaleDateString("sv-SE")}.playbench`;
      saveFile(await makeBackup(), file);
      notice("backup.made", { file });
    });
  }

  /** @param {File} file */
  restoreFrom(file) {
    return this.#attempt(async () => {
      const { made, records } = await readBackup(file);
      await offer("restore", made, records, () => restore(records));
    });
  }

  /** @param {"undo" | "redo"} way */
  #take(way) {
    return this.#attempt(async () => {
      // Another tab may have taken it.
      const step = (await nextSteps())[way];
      if (!step) return;
      const offered = await offer(way, new Date(step.at), step.records, () => reverse(step));
      // A step that changes nothing must not hide the one behind it.
      if (!offered) await reverse(step);
    });
  }

  async #offerSteps() {
    const steps = await nextSteps();
    for (const { way, button } of this.#stepButtons) {
      if (!steps[way]) button.remove();
      else if (!button.isConnected) this.#row.append(button);
    }
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    if (this.#row.ariaBusy) return;
    this.#row.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      if (error instanceof BackupError) notice(error.message, error.values);
      else notice("backup.failed", { cause: String(error) });
    }
    await this.#offerSteps();
    this.#row.ariaBusy = null;
  }
}

/**
 * Says what writing some records would change. If the player agrees, it writes them and reloads.
 * @param {"restore" | "undo" | "redo"} topic
 * @param {Date} when
 * @param {RawRecord[]} records
 * @param {() => Promise<void>} write
 * @returns {Promise<boolean>} whether there was anything to ask
 */
async function offer(topic, when, records, write) {
  const lines = summarise((await compare(records)).changes);
  if (lines.length === 0) {
    notice("backup.same");
    return false;
  }
  const date = when.toLocaleString(say("backup.locale"), { dateStyle: "medium", timeStyle: "short" });
  if (await askToDiscard(topic, { date }, changeList(lines))) {
    await write();
    history.replaceState({ ...history.state, backupNews: `${topic}.done` }, "");
    location.reload();
  }
  return true;
}

/** @param {import("./summary.js").Line[]} lines */
function changeList(lines) {
  const rows = lines.map(({ subject, effects, loses }) =>
    el(
      "div",
      loses ? { class: "loses" } : {},
      el("dt", {}, subject),
      ...effects.map((effect) => el("dd", {}, effect)),
    ),
  );
  return el("dl", { class: "changes" }, ...rows);
}
