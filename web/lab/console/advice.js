/** By what a traceback ends with. Each is the key of a sentence that says it in plain words. */
const ADVICE = {
  indent: /^(IndentationError|TabError)/,
  quotes: /^SyntaxError: invalid character '[“”‘’«»„]'/,
  syntax: /^SyntaxError/,
  import: /^NameError: name '(Command|draw|landing)'/,
  name: /^(NameError|UnboundLocalError)/,
  key: /^KeyError/,
  index: /^IndexError|^ValueError: (min|max)\(\) .* empty/,
  zero: /^ZeroDivisionError/,
  comma: /takes finite numbers .* not \(-?\d+, \d+\)/,
  number: /takes finite numbers/,
  dot: /^AttributeError: 'dict' object has no attribute/,
  self: /decide\(\) takes \d positional/,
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
