import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} where the line starts */
export const markLine = StateEffect.define();

const MARK = Decoration.line({ class: "cm-mistake" });

/** The line with a mistake. The mark moves with it as the text above changes. */
export const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return marks.map(changes);
    return effect.value === undefined ? Decoration.none : Decoration.set(MARK.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});
