import bundle from "virtual:game/crazy-tanks";
import { ControlsDialog } from "../../kit/settings/controls/dialog.js";
import { addWords, say } from "../../kit/words/language.js";
import { catalogue } from "../catalogue.js";
import { DEFAULTS } from "./bindings.js";
import en from "./words/en.js";
import ja from "./words/ja.js";
import ko from "./words/ko.js";
import zh from "./words/zh-Hans.js";

addWords({ en, ja, ko, "zh-Hans": zh });

/** @type {Record<string, string>} the actions that the help already has words for */
const KNOWN = {
  fire: "fire",
  jump: "jump",
  target: "nextRival",
  view: "views",
  skip: "skip",
  ammo: "ammunition",
};

/** @param {string} action */
function nameOf(action) {
  const shell = action.startsWith("shell") && catalogue.ammunition[Number(action.at(-1))];
  return say(shell ? `ammo.${shell.id}` : (KNOWN[action] ?? `action.${action}`));
}

/** @param {import("../../kit/input/router.js").InputRouter} router */
export const controlsDialog = (router) =>
  new ControlsDialog({ name: bundle.name, defaults: DEFAULTS, router, nameOf, charges: true });
