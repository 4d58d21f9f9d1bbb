"""What writing down a run costs the page's main thread, while a stick moves at every frame."""

from collections.abc import Iterator
from statistics import median, quantiles

from in_browser.harness.figure import Figure
from in_browser.harness.visit import Bench

FRAMES = 1500
# A write begins by reading who owns the record, and ends by storing it. The harness holds `performance.now`.
TIME_WRITES = """() => {
  const now = () => Performance.prototype.now.call(performance);
  const { getItem, setItem } = Storage.prototype;
  let began;
  window.writes = [];
  Storage.prototype.getItem = function (key) {
    if (key.includes(":unfinished:")) began ??= now();
    return getItem.call(this, key);
  };
  Storage.prototype.setItem = function (key, text) {
    setItem.call(this, key, text);
    if (!/:unfinished:[^/]+$/.test(key)) return;
    writes.push(now() - began);
    began = undefined;
  };
  const axes = () => [Math.cos(performance.now() / 900), Math.sin(performance.now() / 900), 0, 0];
  navigator.getGamepads = () => [{ mapping: "standard", axes: axes(), buttons: [] }];
  dispatchEvent(new Event("gamepadconnected"));
}"""


def recording(bench: Bench) -> Iterator[Figure]:
    with bench.held_visit() as visit:
        visit.load("odd-arms")
        visit.start("odd-arms")
        visit.read(TIME_WRITES)
        visit.frames(FRAMES, until="frame.outcome")
        writes, ticks = visit.read("writes"), visit.read("harness.frame.ticks")
    yield Figure(f"Recording, spread over {ticks} frames", sum(writes) / ticks, "ms", 0.1)
    yield Figure(f"One write, median of {len(writes)}", median(writes), "ms", 1)
    yield Figure("90th percentile", quantiles(writes, n=10)[-1], "ms", 2)
