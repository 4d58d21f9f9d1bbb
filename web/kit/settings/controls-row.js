import { textButton } from "../ui/dom.js";
import { notice } from "../ui/notice.js";

/**
 * Opens the controls and assists, whose code is fetched at the first press.
 * @param {() => Promise<{controlsDialog: (router: Router) => {open: () => void}}>} load the game's own part
 * @param {Router} router
 * @typedef {import("../input/router.js").InputRouter} Router
 */
export function controlsRow(load, router) {
  /** @type {{open: () => void} | undefined} */
  let dialog;
  const open = async () => {
    const code = await load().catch(() => notice("controls.offline"));
    if (code) dialog ??= code.controlsDialog(router);
    dialog?.open();
  };
  return textButton("controls.title", open, { id: "open-controls" });
}
