// @vitest-environment happy-dom
import { expect, test, vi } from "vitest";
import { askToPersist } from "../../../../web/kit/storage/persist.js";

test("Firefox, which puts the question to the player, is asked once, and not during play", async () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal("navigator", { userAgent: "Mozilla/5.0 Gecko/20100101 Firefox/140.0", storage: { persist } });
  document.body.innerHTML = '<dialog id="cards"></dialog><dialog id="paused"></dialog>';
  const asked = [];
  askToPersist();
  for (const id of ["cards", "paused", "paused", "paused"]) {
    document.getElementById(id).toggleAttribute("open");
    askToPersist();
    await happyDOM.waitUntilComplete();
    asked.push(persist.mock.calls.length);
  }
  expect(asked).toEqual([0, 1, 1, 1]);
});
