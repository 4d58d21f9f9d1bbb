// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { el, mark, write, writeChildren } from "../../../../web/kit/ui/dom.js";
import { addWords, say, speak } from "../../../../web/kit/words/language.js";

/** As Chromium does it. */
function translate(element) {
  element.innerHTML = "<font><font>переклад</font></font>";
  element.setAttribute("aria-label", "переклад");
}

test.each([
  ["text", (element, words) => write(element, words), (element) => element.textContent],
  [
    "children",
    (element, words) => writeChildren(element, el("b", {}, words)),
    (element) => element.textContent,
  ],
  [
    "a label",
    (element, words) => mark(element, "aria-label", words),
    (element) => element.getAttribute("aria-label"),
  ],
])("%s keeps its translation until its words change", (_, set, read) => {
  const element = el("p");
  set(element, "Fire");
  translate(element);
  set(element, "Fire");
  expect(read(element)).toBe("переклад");
  set(element, "Hold");
  expect(read(element)).toBe("Hold");
});

test("text and children can take turns in one element", () => {
  const element = el("p");
  write(element, "Fire");
  writeChildren(element, el("b", {}, "Hold"));
  write(element, "Fire");
  expect(element.innerHTML).toBe("Fire");
});

test("an attribute that holds no words is compared with the page", () => {
  const element = el("p");
  mark(element, "aria-busy", true);
  element.removeAttribute("aria-busy");
  mark(element, "aria-busy", true);
  expect(element.getAttribute("aria-busy")).toBe("true");
});

test("a translated page keeps its keyed words, and still gets those that load later", () => {
  speak("en", { fire: "Fire" });
  const element = document.body.appendChild(el("p", { "data-say": "fire", "data-label": "fire" }));
  translate(element);
  speak("en", { fire: "Fire" });
  expect([element.textContent, element.getAttribute("aria-label")]).toEqual(["переклад", "переклад"]);
  document.documentElement.lang = "uk";
  addWords({ en: { later: "Later" } });
  expect(say("later")).toBe("Later");
});
