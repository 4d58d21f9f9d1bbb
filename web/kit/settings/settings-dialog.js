import { el } from "../ui/dom.js";
import { backupRow } from "./backup-row.js";
import { QUALITIES, settings } from "./settings.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function settingRow(label, control) {
  return el("label", { class: "setting" }, el("span", { "data-say": label }), control);
}

/** @param {"music" | "effects"} name */
export function volumeRow(name) {
  const slider = el("input", { type: "range", min: 0, max: 1, step: 0.05 });
  slider.addEventListener("input", () => settings.update(() => ({ [name]: slider.valueAsNumber })));
  settings.watch((data) => {
    slider.valueAsNumber = data[name];
  });
  return settingRow(`${name}Volume`, slider);
}

/**
 * @param {"shake" | "numbers" | "muted" | "twoPresses" | "impacts"} name
 * @param {string} [opposite] the label of a switch that is on while the setting is off
 */
export function switchRow(name, opposite) {
  const box = el("input", { type: "checkbox", role: "switch" });
  box.addEventListener("change", () =>
    settings.update(() => ({ [name]: box.checked !== Boolean(opposite) })),
  );
  settings.watch((data) => {
    box.checked = data[name] !== Boolean(opposite);
  });
  return settingRow(opposite ?? name, box);
}

export function qualityRow() {
  const select = el(
    "select",
    {},
    ...QUALITIES.map((value) => el("option", { value, "data-say": `quality.${value}` })),
  );
  select.addEventListener("change", () =>
    settings.update(() => ({ quality: QUALITIES[select.selectedIndex] })),
  );
  settings.watch((data) => {
    select.value = data.quality;
  });
  return settingRow("quality", select);
}

/**
 * Adds a closed dialog to the page.
 * @param {...HTMLElement} rows those that the game has a use for
 */
export function settingsDialog(...rows) {
  const dialog = el(
    "dialog",
    { id: "settings", class: "sheet", "data-label": "settings" },
    el("h2", { "data-say": "settings", tabindex: -1, autofocus: "" }),
    ...rows,
    backupRow(),
    el("form", { method: "dialog" }, el("button", { class: "primary", "data-say": "done" })),
  );
  document.body.append(dialog);
  return dialog;
}
