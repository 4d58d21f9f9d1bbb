import { button, el, find, mark } from "../../kit/ui/dom.js";
import { addWords, onLanguage, say } from "../../kit/words/language.js";
import { referenceOf } from "./reference.js";
import en from "./words/en.js";
import uk from "./words/uk.js";
import "./reference.css";

/** @import { Key, Reference } from "./reference.js" */
/** @typedef {{code: string, about: string, type?: string, inner: Row[]}} Row */

/**
 * The Reference panel. Pressing an entry's code puts it into the editor.
 * @param {import("../lab.js").Lab} lab
 */
export function mountReference(lab) {
  addWords({ en, uk });
  const search = el("input", { type: "search", "data-label": "reference.search" });
  const list = el("div");
  find("#reference").append(search, list);

  /** @type {(row: Row) => HTMLElement} */
  function entry({ code, about, type, inner }) {
    const attributes = { translate: "no", title: say("reference.insert", { code }) };
    const name = button(attributes, () => lab.emit("insert", code), el("code", {}, code));
    const kind = el("code", { class: "muted", translate: "no" }, type ?? "");
    const row = el("div", { class: "entry" }, name, kind, el("p", {}, say(about)));
    if (!inner.length) return row;
    const keys = inner.map(({ code }) => code.slice(code.lastIndexOf("[") + 2, -2)).join(", ");
    const summary = el("summary", { translate: "no" }, el("code", {}, keys));
    row.append(el("details", {}, summary, ...inner.map(entry)));
    return row;
  }

  function show() {
    const wanted = search.value.trim().toLowerCase();
    const sections = Object.entries(rowsOf(referenceOf(lab.game))).flatMap(([name, all]) => {
      const rows = wanted ? matching(all, wanted) : all;
      return rows.length ? [el("h3", { "data-say": `reference.${name}` }), ...rows.map(entry)] : [];
    });
    mark(search, "placeholder", say("reference.search"));
    list.replaceChildren(...(sections.length ? sections : [el("p", { "data-say": "reference.none" })]));
  }

  search.addEventListener("input", show);
  lab.on("bot", show);
  onLanguage(show);
}

/**
 * @param {Reference} reference
 * @returns {Record<keyof Reference, Row[]>}
 */
const rowsOf = ({ view, commands, functions }) => ({
  commands: commands.map(({ name, parameters, about }) => ({
    code: `Command(${[`"${name}"`, ...parameters].join(", ")})`,
    about,
    inner: [],
  })),
  view: keyRows(view, "view"),
  functions: functions.map(({ name, parameters, about }) => ({
    code: `${name}(${parameters.join(", ")})`,
    about,
    inner: [],
  })),
});

/** @type {(keys: Key[], path: string) => Row[]} */
const keyRows = (keys, path) =>
  keys.map(({ name, type, about, keys: inner = [] }) => {
    const code = `${path}["${name}"]`;
    return { code, about, type, inner: keyRows(inner, type === "list" ? `${code}[0]` : code) };
  });

/** @type {(rows: Row[], wanted: string) => Row[]} those at any depth, side by side */
const matching = (rows, wanted) =>
  rows.flatMap((row) => [
    ...(`${row.code} ${say(row.about)}`.toLowerCase().includes(wanted) ? [{ ...row, inner: [] }] : []),
    ...matching(row.inner, wanted),
  ]);
