import bundle from "virtual:game/odd-arms";
import { ControlsDialog } from "../../kit/settings/controls/dialog.js";
import { addWords, say } from "../../kit/words/language.js";
import { DEFAULTS } from "./bindings.js";
import en from "./words/en.js";
import ja from "./words/ja.js";

addWords({ en, ja });

/** @param {import("../../kit/input/router.js").InputRouter} router */
export const controlsDialog = (router) =>
  new ControlsDialog({
    name: bundle.name,
    defaults: DEFAULTS,
    router,
    nameOf: (action) => say(`action.${action}`),
  });
