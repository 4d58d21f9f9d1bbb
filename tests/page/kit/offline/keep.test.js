import { expect, test, vi } from "vitest";
import { keepOffline } from "../../../../web/kit/offline/keep.js";

vi.mock("../../../../web/kit/base/site.js", () => ({ SITE: "https://games.test/" }));

test("a page reports again after a failure, ever more slowly, and at once when it is back online", async () => {
  const [postMessage, page] = [vi.fn(), new EventTarget()];
  const serviceWorker = { register: async () => ({ active: { postMessage } }) };
  const entries = { getEntries: () => [{ name: "https://games.test/a.glb" }, { name: "blob:1" }] };
  vi.useFakeTimers();
  vi.stubEnv("DEV", false);
  vi.stubGlobal("navigator", { serviceWorker });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal(
    "PerformanceObserver",
    class {
      constructor(observer) {
        this.observe = () => observer(entries);
      }
    },
  );
  await keepOffline();

  const reportsAfter = (ms) => {
    serviceWorker.onmessage();
    vi.advanceTimersByTime(ms);
    return postMessage.mock.calls.length;
  };
  expect([0, 5000, 5000, 5000].map(reportsAfter)).toEqual([1, 2, 2, 3]);
  page.dispatchEvent(new Event("online"));
  expect(postMessage.mock.calls).toEqual(Array(4).fill([{ fetched: ["https://games.test/a.glb"] }]));
});
