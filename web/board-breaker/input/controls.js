import bundle from "virtual:game/board-breaker";
import { ControlsDialog } from "../../kit/settings/controls/dialog.js";
import { say } from "../../kit/words/language.js";
import { DEFAULTS } from "./bindings.js";

/** @param {import("../../kit/input/router.js").InputRouter} router */
export const controlsDialog = (router) =>
  new ControlsDialog({ name: bundle.name, defaults: DEFAULTS, router, nameOf: say, charges: true });
