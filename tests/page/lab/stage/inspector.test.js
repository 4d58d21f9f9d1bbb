// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { speak } from "../../../../web/kit/words/language.js";
import { Decisions } from "../../../../web/lab/stage/decisions.js";
import { preciseTime } from "../../../../web/lab/stage/ui/figures.js";
import { spelt } from "../../../../web/lab/stage/ui/inspector.js";
import { Tree } from "../../../../web/lab/stage/ui/tree.js";
import en from "../../../../web/lab/stage/words/en.js";

const leaf = (key, text) => ({ key, text, kind: "str" });
const list = (key, parts, size = parts.length) => ({ key, text: "[…]", kind: "list", size, parts });

test("the tree keeps text as text, and what is open stays open while its parts come and go", () => {
  speak("en", en);
  const tree = new Tree("view");
  const show = (parts, size) => tree.show(list("view", [list('"enemies"', parts, size)]));
  show([leaf("0", "<b>")]);
  expect(tree.element.querySelectorAll("li")).toHaveLength(1);
  tree.element.querySelector("details").open = true;
  show([]);
  show([leaf("0", "<b>")], 100);
  expect(tree.element.querySelector("b")).toBeNull();
  const rows = [...tree.element.querySelectorAll("details li")];
  expect(rows.map((row) => row.textContent)).toEqual(["0<b>", "… and 99 more"]);
  expect(rows[0].firstChild.title).toBe('view["enemies"][0]');
});

test("commands and times are written as a learner would", () => {
  expect(spelt([])).toBe("[]");
  const commands = [
    ["move", 0, -1.5],
    ["nova", 0, 0],
  ];
  expect(spelt(commands)).toBe('[Command("move", 0, -1.5), Command("nova")]');
  expect([0, 42 / 60, 59.99, 67.3].map(preciseTime)).toEqual(["0:00.0", "0:00.7", "0:59.9", "1:07.3"]);
});

test("a step goes to the nearest decision that way, and a tick has the last one before it", () => {
  const decisions = new Decisions();
  decisions.add([6, 12, 300].map((tick) => ({ tick, drawings: tick === 6 ? [{}] : [] })));
  const ticksOf = (found) => found.map((decision) => decision?.tick);
  expect(ticksOf([5, 6, 299, 999].map((ticks) => decisions.at(ticks)))).toEqual([undefined, 6, 12, 300]);
  expect(ticksOf([6, 12, 13].map((ticks) => decisions.beside(ticks, -1)))).toEqual([undefined, 6, 12]);
  expect(ticksOf([0, 12, 300].map((ticks) => decisions.beside(ticks, 1)))).toEqual([6, 300, undefined]);
  expect(ticksOf([decisions.lastDrawn(0, 20), decisions.lastDrawn(6, 400)])).toEqual([6, undefined]);
});
