// Which of a game's names could come next. Unfinished Python has no syntax tree to speak of, so this reads text.
import { say } from "../../kit/words/language.js";

/** @typedef {{name: string, about: string, keys?: Entry[]}} Entry */

/** `tank["mark"][0]["` or `view.get("`, and what has been typed of the key. */
const KEY = /(\w+|\))((?:\[(?:[^[\]]|\[[^[\]]*\])*\])*)(?:\[|\.get\()\s*(?:(["'])(\w*))?$/;
const COMMAND = /\bCommand\(\s*(?:(["'])([\w-]*))?$/;
const DRAWING = /\bdraw\.(\w*)$/;

/**
 * @param {string} before the text up to the cursor
 * @param {{view: Entry[], commands: Entry[], functions: Entry[]}} reference
 * @returns {import("@codemirror/autocomplete").CompletionResult | null}
 */
export function suggest(before, { view, commands, functions }) {
  const line = before.slice(before.lastIndexOf("\n") + 1).slice(-200);
  /** @type {(entries: Entry[], typed?: string, quote?: string) => ReturnType<typeof suggest>} */
  const offer = (entries, typed = "", quote = "") => ({
    from: before.length - typed.length,
    options: entries.map(({ name, about }, index) => ({
      label: name,
      apply: quote + name + quote,
      detail: say(about),
      boost: -index,
    })),
  });

  const command = line.match(COMMAND);
  if (command) return offer(commands, command[2], command[1] ? "" : '"');
  const drawing = line.match(DRAWING);
  if (drawing) {
    const calls = functions.filter(({ name }) => name.startsWith("draw."));
    return offer(
      calls.map((call) => ({ ...call, name: call.name.slice("draw.".length) })),
      drawing[1],
    );
  }
  const [, variable, path, quote, typed] = line.match(KEY) ?? [];
  if (variable === "view" && !path) return offer(view, typed, quote ? "" : '"');
  // Without a quote it may be a list's index.
  if (!quote) return null;
  const keys = keysAt(view, variable === "view" ? path : originOf(variable, before) + path);
  return offer(keys ?? nestedKeys(view), typed);
}

/**
 * The subscripts of the view that a variable was last taken from.
 * @param {string} variable
 * @param {string} before
 */
function originOf(variable, before) {
  if (variable === ")") return "";
  const taking = new RegExp(`\\b${variable}(?: *=| +in\\b).*?\\bview(\\[.*?\\])`, "g");
  return [...before.matchAll(taking)].at(-1)?.[1] ?? "";
}

/**
 * @param {Entry[]} view
 * @param {string} path such as `["tanks"][0]`
 */
function keysAt(view, path) {
  const names = [...path.matchAll(/(?<=^|\])\[\s*["'](\w+)["']\s*\]/g)].map(([, name]) => name);
  /** @type {Entry[] | undefined} */
  let keys = view;
  for (const name of names) keys = keys?.find((key) => key.name === name)?.keys;
  return names.length > 0 ? keys : undefined;
}

/**
 * For a variable that could be anything.
 * @param {Entry[]} view
 */
function nestedKeys(view) {
  const all = [...view.flatMap(({ keys = [] }) => keys), ...view];
  return all.filter((key, index) => all.findIndex(({ name }) => name === key.name) === index);
}
