import { say } from "../../kit/words/language.js";

/** CodeMirror's own words, and the keys of ours. */
const KEYS = {
  Find: "editor.find",
  Replace: "editor.replaceWith",
  next: "editor.next",
  previous: "editor.previous",
  replace: "editor.replace",
  "replace all": "editor.replaceAll",
  close: "lab.close",
  Completions: "editor.completions",
  "Go to line": "editor.line",
  go: "done",
};

export const phrases = () => Object.fromEntries(Object.entries(KEYS).map(([own, key]) => [own, say(key)]));
