// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { InputRouter } from "../../../../web/kit/input/router.js";
import { rebindable, withChanges } from "../../../../web/kit/settings/bindings.js";
import { ControlsDialog } from "../../../../web/kit/settings/controls/dialog.js";
import { settings } from "../../../../web/kit/settings/settings.js";
import { el } from "../../../../web/kit/ui/dom.js";
import en from "../../../../web/kit/words/en.js";
import { speak } from "../../../../web/kit/words/language.js";
import { plugIn, tapKey } from "../input/hardware.js";

const DEFAULTS = {
  keys: { KeyW: "up", ArrowUp: "up", Space: "dash", KeyQ: "nova", Escape: "pause" },
  leftKeys: { Space: "dash" },
  rightKeys: { Enter: "dash" },
  pad: { LeftStickUp: "up", A: "dash", B: "nova", Start: "pause" },
};
const bindings = rebindable("toy", DEFAULTS);
speak("en", { ...en, hint: "{=up} {=dash} {=nova} {pad=dash}" });
const find = (selector) => document.querySelector(selector);
const hint = () => find("#hint").textContent;
let pressed;

beforeEach(() => {
  settings.update(() => ({ bindings: {}, keyCaps: {} }));
  document.body.replaceChildren(el("p", { id: "hint", "data-say": "hint" }));
  pressed = [];
  const router = new InputRouter(bindings, { press: (action) => pressed.push(action) });
  router.enabled = true;
  new ControlsDialog({ name: "toy", defaults: DEFAULTS, router, nameOf: String }).open();
});

function choose(kind, action) {
  find(`[data-kind=${kind}]`).click();
  find(`[data-action=${action}]`).click();
}

test("a new key takes the old one's place, in play and in the hints, until it is reset", () => {
  choose("keys", "dash");
  tapKey("ShiftLeft");
  expect(hint()).toBe("W L Shift Q A");
  find("#controls").close();
  for (const code of ["Space", "ShiftLeft"]) tapKey(code);
  expect(pressed).toEqual(["dash"]);
  find("#reset-controls").click();
  expect([hint(), bindings]).toEqual(["W Space Q A", DEFAULTS]);
});

test("an action that loses its only key gets the other's, and one that has two keeps the rest", () => {
  choose("keys", "dash");
  tapKey("KeyQ");
  expect([hint(), find("#controls [role=status]").textContent]).toEqual([
    "W Q Space A",
    "dash: Q. nova: Space.",
  ]);
  choose("keys", "dash");
  tapKey("KeyW");
  expect([hint(), bindings.keys.KeyQ]).toEqual(["Up W Space A", undefined]);
});

test("a key is shown by what is printed on it", () => {
  choose("keys", "nova");
  tapKey("Semicolon", { key: "m" });
  expect(hint()).toBe("W Space M A");
});

test.each([
  ["keys", "Escape"],
  ["keys", "Tab"],
  ["keys", "F5"],
  ["keys", "ControlLeft"],
  ["leftKeys", "Enter"],
  ["pad", "KeyZ"],
])("for %s, %s changes nothing", (kind, code) => {
  choose(kind, "dash");
  tapKey(code);
  expect([bindings, find("#controls").open]).toEqual([DEFAULTS, true]);
});

test("a pad's button is taken for the action and works no menu, and Start calls the change off", () => {
  const pad = plugIn(0);
  choose("pad", "dash");
  pad.tap("Start");
  expect(bindings).toEqual(DEFAULTS);
  choose("pad", "dash");
  pad.tap("B");
  expect([bindings.pad.A, bindings.pad.B, find("#controls").open]).toEqual(["nova", "dash", true]);
});

test("a stored action that the game does not have is passed over", () => {
  expect(withChanges(DEFAULTS.leftKeys, { KeyX: "teleport" })).toEqual(DEFAULTS.leftKeys);
});

test("the dialog's prompt follows the language", () => {
  speak("ja", {});
  const prompt = find("#controls [role=status]").textContent;
  speak("en", { ...en, hint: "{=up} {=dash} {=nova} {pad=dash}" });
  expect(prompt).toBe("変えたい操作を選んでください。");
});
