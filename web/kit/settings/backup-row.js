import { PREFIX, RESTORES } from "../storage/keys.js";
import { el, fileInput, textButton } from "../ui/dom.js";
import { notice } from "../ui/notice.js";

/** Back up and Restore. Their code is fetched at the first press, or as soon as it has more to show. */
export function backupRow() {
  /** @type {import("../backup/controls.js").BackupControls | undefined} */
  let controls;
  async function load() {
    const code = await import("../backup/controls.js").catch(() => notice("backup.offline"));
    if (code) controls ??= new code.BackupControls(row);
    return controls;
  }
  const chooser = fileInput({}, async (file) => (await load())?.restoreFrom(file));
  const row = el(
    "div",
    { class: "backup", role: "group", "data-label": "backup" },
    textButton("backup.make", async () => (await load())?.backUp(), { "data-single-tap": "" }),
    textButton("backup.restore", () => chooser.click()),
    chooser,
  );
  hasMoreToShow()
    .then((has) => (has ? load() : undefined))
    .catch(() => {});
  return row;
}

/** A restore to undo, or, in Safari, advice on the Home Screen. Rejects where storage is blocked. */
async function hasMoreToShow() {
  return (
    "standalone" in navigator || (await indexedDB.databases()).some(({ name }) => name === PREFIX + RESTORES)
  );
}
