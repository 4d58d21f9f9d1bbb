/** By what a traceback ends with. Each is the key of a sentence that says it in plain words. */
const ADVICE = {
  indent: /^(IndentationError|TabError)/,
  syntax: /^SyntaxError/,
  name: /^(NameError|UnboundLocalError)/,
  key: /^KeyError/,
  index: /^IndexError|^ValueError: (min|max)\(\) .* empty/,
  zero: /^ZeroDivisionError/,
};

/**
 * The key of the sentence that helps most, if there is one.
 * @param {import("../types.js").Mistake} mistake
 */
export function adviceFor({ cause, traceback }) {
  if (cause !== "error") return `advice.${cause}`;
  const last = traceback.trimEnd().split("\n").at(-1) ?? "";
  const kind = Object.entries(ADVICE).find(([, pattern]) => pattern.test(last))?.[0];
  return kind && `advice.${kind}`;
}
