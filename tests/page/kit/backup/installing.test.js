// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { adviseOnInstalling } from "../../../../web/kit/backup/installing.js";
import "../../../../web/kit/backup/words.js";
import { speak } from "../../../../web/kit/words/language.js";

speak("en", {});

test.each([
  [
    "Safari",
    { standalone: false },
    ["playbench:odd-arms"],
    /^On the Home Screen.*Back up here, then Restore/,
  ],
  ["a new app", { standalone: true }, ["playbench:settings"], /Back up in Settings. Then press Restore/],
  ["an app with progress", { standalone: true }, ["playbench:odd-arms"], /^$/],
  ["a browser whose apps share its storage", {}, [], /^$/],
])("the advice on carrying progress over, in %s", (_, navigator, keys, advice) => {
  vi.stubGlobal("navigator", navigator);
  vi.stubGlobal("localStorage", Object.fromEntries(keys.map((key) => [key, "{}"])));
  const row = document.createElement("div");
  document.body.replaceChildren(row);
  adviseOnInstalling(row);
  expect(document.body.textContent).toMatch(advice);
});
