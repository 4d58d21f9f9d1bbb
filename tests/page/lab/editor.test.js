import { expect, test } from "vitest";
import { adviceFor } from "../../../web/lab/console/advice.js";
import { MOST_LINES, Printout } from "../../../web/lab/console/printout.js";
import { suggest } from "../../../web/lab/editor/suggestions.js";
import { referenceOf } from "../../../web/lab/reference/reference.js";
import en from "../../../web/lab/words/en.js";
import uk from "../../../web/lab/words/uk.js";

const offered = (game, before) => suggest(before, referenceOf(game))?.options.map(({ apply }) => apply);

test.each([
  ["odd-arms", "view[", '"enemies"', '"hp"'],
  ["odd-arms", "view.get('he", "hero", "tanks"],
  ["odd-arms", 'view["hero"]["', "nova_ready", "radius"],
  ["odd-arms", 'for foe in view["enemies"]:\n    x = foe["', "radius", "nova_ready"],
  ["odd-arms", 'thing["', "xp", "armour"],
  ["odd-arms", "return [Command(", '"dash"', '"fire"'],
  ["crazy-tanks", 'Command("f', "fire", "dash"],
  ["crazy-tanks", 'view["tanks"][view["seat"]]["', "armour", "wind"],
  ["crazy-tanks", 'view["tanks"][view["', "seat", "armour"],
  ["crazy-tanks", "draw.", "line", "landing"],
])("in %s, after %j comes %s and not %s", (game, before, wanted, unwanted) => {
  expect(offered(game, before)).toContain(wanted);
  expect(offered(game, before)).not.toContain(unwanted);
});

test.each(['view["enemies"][', "return [", 'print("', 'view["hero"]', 'Command("move", '])(
  "nothing is offered after %j",
  (before) => expect(offered("odd-arms", before)).toBeUndefined(),
);

test("the console follows the moment, and shows only the end of a flood", () => {
  const printout = new Printout();
  const printed = ["one\n\ntwo\n", "", `${"more\n".repeat(5000)}${"x".repeat(9000)}\n`];
  printout.add(printed.map((text, index) => ({ tick: 6 * index, printed: text })));
  const at = (ticks) => printout.lastLines(printout.countAt(ticks));
  expect(at(11)).toEqual({ lines: ["one", "", "two"].map((text) => ({ tick: 0, text })), more: false });
  expect([at(12).more, at(12).lines.length]).toEqual([true, MOST_LINES]);
  expect(at(12).lines.at(-1)).toEqual({ tick: 12, text: `${"x".repeat(500)}…` });
});

test("advice goes by the error that Python names last", () => {
  const advice = (traceback) => en[adviceFor({ cause: "error", traceback })];
  expect(advice("KeyError: 1\n\nNameError: name 'x' is not defined\n")).toContain("spelling");
  expect(advice("ValueError: min() iterable argument is empty")).toContain("empty");
  const refused = "ValueError: 'move' takes finite numbers within ±1000000, not";
  expect(advice(`${refused} (0, 8).`)).toContain("with a dot");
  expect(advice(`${refused} '1'.`)).toContain("without quotes");
  expect(advice("SyntaxError: invalid character '“' (U+201C)")).toContain("straight");
  expect(advice("NameError: name 'Command' is not defined")).toContain("from playbench import");
  expect(advice("AttributeError: 'dict' object has no attribute 'hero'")).toContain("brackets");
  expect(advice("TypeError: Bot.decide() takes 1 positional argument but 2 were given")).toContain("self");
  expect(advice("RuntimeError: KeyError")).toBeUndefined();
});

test("both languages have the same gaps", () => {
  const gaps = (words) => Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(gaps(uk).sort()).toEqual(gaps(en).sort());
});
