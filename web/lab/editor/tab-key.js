// Tab indents only as far as Python could want. Anywhere else it moves the focus on, so it traps nobody.
import { indentLess, indentMore } from "@codemirror/commands";
import { getIndentUnit } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

/** @import { EditorState } from "@codemirror/state" */

const UNTIL_ANOTHER_KEY_MS = 1e9;

/** @param {string} line */
const depthOf = (line) => line.search(/\S|$/);

/**
 * The first selected line, if the cursor is before its code or if some text is selected.
 * @param {EditorState} state
 */
function lineToShift({ doc, selection }) {
  const line = doc.lineAt(selection.main.from);
  return !selection.main.empty || selection.main.from - line.from <= depthOf(line.text) ? line : undefined;
}

/** @param {EditorState} state */
export function mayIndent(state) {
  const line = lineToShift(state);
  if (!line) return false;
  const above = [...state.doc.iterLines(1, line.number)].findLast((text) => text.trim());
  return above !== undefined && depthOf(line.text) < depthOf(above) + getIndentUnit(state);
}

/** @param {EditorState} state */
export const mayDedent = (state) => depthOf(lineToShift(state)?.text ?? "") > 0;

export const tabKey = [
  keymap.of([
    {
      key: "Tab",
      run: (view) => mayIndent(view.state) && indentMore(view),
      shift: (view) => mayDedent(view.state) && indentLess(view),
    },
  ]),
  // Someone who is only tabbing through the page changes nothing.
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS),
    click: (_, view) => view.setTabFocusMode(false),
  }),
];
