import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.self], color: "#8a2bb8" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.bool, tags.null], color: "#a63d00" },
  // Numbers are what a beginner changes first.
  { tag: tags.number, color: "#8f3200", backgroundColor: "#ffc93347", borderRadius: "4px" },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.definition(tags.variableName)),
      tags.className,
    ],
    color: "var(--link)",
  },
]);

const parts = EditorView.theme({
  "&": { height: "100%", background: "var(--sheet)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "500 var(--code-size) / 1.55 var(--code)", fontVariantLigatures: "none" },
  ".cm-content": { padding: "8px 0", caretColor: "var(--ink)" },
  // The rest of a long line hangs deeper than code usually begins, so that it is not taken for a new line.
  ".cm-line": { paddingLeft: "calc(6px + 14ch)", textIndent: "-14ch" },
  ".cm-gutters": { border: "0", color: "#6b7488", background: "var(--sheet)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.3em", padding: "0 6px 0 4px" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "#2f7bff0f" },
  "& .cm-content .cm-line.cm-mistake": { background: "#ffe6e0", boxShadow: "inset 3px 0 var(--bad)" },
  ".cm-panels": { color: "var(--ink)", background: "var(--paper)" },
  ".cm-panels-top": { borderColor: "var(--line)" },
  ".cm-panel.cm-search": { padding: "4px 40px 4px 10px" },
  ".cm-panel.cm-search label": { display: "none" },
  ".cm-panel.cm-search [name=select]": { display: "none" },
  ".cm-panel.cm-search [name=close]": { width: "36px", height: "36px", fontSize: "22px", color: "inherit" },
  ".cm-textfield, .cm-button": { height: "32px", borderRadius: "8px", font: "inherit" },
  ".cm-textfield": { width: "11em", boxSizing: "border-box", font: "500 var(--code-size) var(--code)" },
  ".cm-button": { padding: "0 10px", border: "0", color: "inherit", background: "var(--tint)" },
  ".cm-tooltip": { border: "1px solid var(--line)", borderRadius: "10px", background: "var(--sheet)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": {
    maxWidth: "min(34rem, 90vw)",
    maxHeight: "13em",
    padding: "4px",
    font: "500 var(--code-size) var(--code)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "5px 8px", borderRadius: "6px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { color: "var(--paper)", background: "var(--ink)" },
  ".cm-completionDetail": { marginLeft: "1em", font: "600 0.95em var(--text)", opacity: "0.8" },
});

export const theme = [parts, syntaxHighlighting(colours)];
