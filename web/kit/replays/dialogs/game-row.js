import { button, el } from "../../ui/dom.js";
import { describe } from "../captions.js";
import { emblem } from "./dialog.js";

/**
 * One game, in a dialog of the class `game-list`.
 * @param {import("../adapter.js").Adapter} adapter
 * @param {import("../../rules/protocol.js").GameConfig} config
 * @param {Parameters<typeof emblem>[2]} emblems
 * @param {{at: number, tags: HTMLElement[], line: string, open: () => void, action: HTMLElement}} parts
 */
export function gameRow(adapter, config, emblems, { at, tags, line, open, action }) {
  const [who = "", ...rest] = describe(adapter, config);
  // Sweden's form is all digits, for which every language's font has the glyphs.
  const when = new Date(at).toLocaleString("sv-SE", { dateStyle: "short", timeStyle: "short" });
  const entry = button(
    { class: "entry" },
    open,
    ...(who ? [emblem(adapter, config, emblems)] : []),
    el("span", { class: "who" }, el("b", {}, who), ...tags),
    el("span", {}, line),
    el("small", {}, [when, ...config.nicknames.filter(Boolean), ...rest].join(" · ")),
  );
  return el("li", {}, entry, action);
}
