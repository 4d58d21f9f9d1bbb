import { el, find, writeChildren } from "../../ui/dom.js";
import { onLanguage } from "../../words/language.js";
import { toBeat } from "../captions.js";
import { symbol } from "../symbols.js";

/**
 * Keeps the HUD showing what the game on screen has to beat, if it is a challenge.
 * @param {import("../../rules/rules.js").Rules<any, any>} rules
 * @param {import("../adapter.js").Adapter} adapter
 */
export function showTargets(rules, adapter) {
  const show = () => {
    const { target } = rules.session;
    const lines = target ? [el("p", { id: "target" }, symbol("flag"), toBeat(adapter, target))] : [];
    writeChildren(find("#hud .target-place"), ...lines);
  };
  rules.listen(({ cut }) => cut && show());
  onLanguage(show);
}
