import { onTap } from "../../kit/input/tap.js";
import { controlsRow } from "../../kit/settings/controls-row.js";
import { settingsDialog, switchRow, volumeRow } from "../../kit/settings/settings-dialog.js";
import { soundButton } from "../../kit/settings/sound-button.js";
import { askToDiscard } from "../../kit/ui/ask.js";
import { el, find } from "../../kit/ui/dom.js";
import { iconButton } from "../../kit/ui/icon-button.js";
import { icon } from "../../kit/ui/icons.js";
import { erase } from "../record.js";

/**
 * Adds the sound and settings buttons, and their dialogs.
 * @param {() => void} renew begins again from the record, with a whole board
 * @param {import("../../kit/input/router.js").InputRouter} router
 * @returns {() => void} opens the settings
 */
export function addTools(renew, router) {
  const reset = el("button", { type: "button", class: "danger", "data-say": "reset" });
  const settings = settingsDialog(
    switchRow("muted", "sound"),
    volumeRow("effects"),
    switchRow("shake"),
    controlsRow(() => import("../input/controls.js"), router),
    reset,
  );
  onTap(reset, async () => {
    if (!(await askToDiscard("reset"))) return;
    erase();
    renew();
    settings.close();
  });

  const open = () => settings.showModal();
  find(".tools").append(soundButton(), iconButton(icon("settings"), "settings", open));
  return open;
}
