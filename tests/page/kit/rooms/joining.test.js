// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { codeIn } from "../../../../web/kit/rooms/codes.js";
import { cutNickname } from "../../../../web/kit/rooms/nickname.js";
import { JoinDialog } from "../../../../web/kit/rooms/ui/join-dialog.js";

const LINK = "https://games.example/crazy-tanks/?room=BCDFGH";
const FAMILY = "👨‍👩‍👧‍👦";

test.each([
  ...[".", ")", "].", '"', "’s", "!", ">", "。", "_", "…", "%29", "%E3%80%82", "see you", "&fbclid=1"].map(
    (end) => LINK + end,
  ),
  `<${LINK}>`,
  `[join](${LINK})`,
  encodeURIComponent(LINK),
  "(bcdfgh).",
  "«BCDFGH»",
  "b c d-f g h",
  "ＢＣＤＦＧＨ",
  "Please use code BCDFGH, thanks",
])("the code is found in %s", (typed) => expect(codeIn(typed)).toBe("BCDFGH"));

test.each(["BCDFG", "BCDFGHJ"])("%s is not mended into another room's code", (typed) =>
  expect(codeIn(typed)).toBe(typed),
);

test.each([
  [FAMILY.repeat(20), FAMILY.repeat(16)],
  [`a${"🇺🇦".repeat(20)}`, `a${"🇺🇦".repeat(15)}`],
  ["علی\u200cرضا", "علی\u200cرضا"],
  ["Ann\ud83d", "Ann"],
])("a nickname is cut between characters: %#", (typed, kept) => expect(cutNickname(typed)).toBe(kept));

test("a double tap enters one room, and a refusal allows another try", () => {
  const onEnter = vi.fn();
  const dialog = new JoinDialog({ onEnter, onCancel() {} });
  const submit = (form) => document.querySelector(form).dispatchEvent(new Event("submit"));
  dialog.open("BCDFGH");
  submit("form");
  submit("form");
  dialog.refuse("full", "BCDFGH");
  submit("form.by-code");
  submit("form");
  submit("form");
  expect(onEnter.mock.calls.map(([code]) => code)).toEqual(["BCDFGH", "BCDFGH", ""]);
});
