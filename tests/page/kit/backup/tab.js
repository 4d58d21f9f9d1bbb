import { readFileSync } from "node:fs";
import { newTab } from "../storage/browser.js";

const KIT = "../../../../web/kit";

export const RELEASED = readFileSync(new URL("../../../released/backup.playbench", import.meta.url));

/** A freshly loaded page's storage and backup code. */
export async function backupTab() {
  const tab = await newTab();
  for (const name of ["backup", "changes", "records", "restore", "summary"])
    Object.assign(tab, await import(`${KIT}/backup/${name}.js`));
  tab.everything = async () =>
    Object.fromEntries((await tab.storedRecords()).map((record) => [tab.addressOf(record), record.value]));
  tab.fill = async (...records) => {
    for (const record of records) await tab.writeRecord(record);
  };
  return tab;
}

export const text = (name, data) => ({
  database: "",
  key: `playbench:${name}`,
  value: JSON.stringify({ version: 1, data }),
});

export const object = (name, key, fields) => ({
  database: `playbench:${name}`,
  key,
  value: { version: 1, ...fields },
});
