import { autocompletion } from "@codemirror/autocomplete";

/** @param {() => import("../types.js").GameName} _game */
export const completion = (_game) => autocompletion({ icons: false });
