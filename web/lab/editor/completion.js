import { autocompletion } from "@codemirror/autocomplete";
import { globalCompletion, localCompletionSource } from "@codemirror/lang-python";
import { referenceOf } from "../reference/reference.js";
import { suggest } from "./suggestions.js";

/** @import { CompletionSource } from "@codemirror/autocomplete" */

/**
 * Python's own words come only at Ctrl+Space, or else a list of them would take a beginner's Enter.
 * @type {(source: CompletionSource) => CompletionSource}
 */
const onRequest = (source) => (context) => (context.explicit ? source(context) : null);

/** @param {() => import("../types.js").GameName} game */
export function completion(game) {
  /** @type {CompletionSource} */
  const ofTheGame = ({ state, pos }) => suggest(state.sliceDoc(0, pos), referenceOf(game()));
  return autocompletion({
    icons: false,
    override: [ofTheGame, onRequest(localCompletionSource), onRequest(globalCompletion)],
  });
}
