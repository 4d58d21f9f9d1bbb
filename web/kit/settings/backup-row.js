import { askToDiscard } from "../ui/ask.js";
import { el, fileInput, textButton } from "../ui/dom.js";
import { notice } from "../ui/notice.js";
import { saveFile } from "../ui/save-file.js";

/** @typedef {typeof import("../storage/backup.js")} Backups */

/** Back up and Restore. Their code is fetched at the first press. */
export function backupRow() {
  const chooser = fileInput({}, (file) => attempt((backups) => restoreFrom(file, backups)));
  const backUpButton = textButton("backup.make", () => attempt(backUp), { "data-single-tap": "" });
  const restoreButton = textButton("backup.restore", () => chooser.click());
  const row = el("div", { class: "backup", role: "group", "data-label": "backup" });
  row.append(backUpButton, restoreButton, chooser);

  /** @param {(backups: Backups) => Promise<void>} work */
  async function attempt(work) {
    if (row.ariaBusy) return;
    row.ariaBusy = "true";
    const backups = await import("../storage/backup.js").catch(() => notice("backup.offline"));
    try {
      if (backups) await work(backups);
    } catch (error) {
      if (backups && error instanceof backups.BackupError) notice(error.message, error.values);
      else notice("backup.failed", { cause: String(error) });
    }
    row.ariaBusy = null;
  }

  if (history.state?.restored) {
    history.replaceState(null, "");
    notice("backup.restored");
  }
  return row;
}

/** @param {Backups} backups */
async function backUp({ makeBackup }) {
  // Sweden writes the local day as 2026-12-25, which sorts. Canada's form differs between engines.
  const file = `backup-${new Date().toLocaleDateString("sv-SE")}.playbench`;
  saveFile(await makeBackup(), file);
  notice("backup.made", { file });
}

/**
 * @param {File} file
 * @param {Backups} backups
 */
async function restoreFrom(file, { readBackup, restore }) {
  const backup = await readBackup(file);
  const date = backup.made.toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (!(await askToDiscard("restore", { date }))) return;
  await restore(backup);
  history.replaceState({ restored: true }, "");
  location.reload();
}
