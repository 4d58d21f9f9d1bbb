"""What restarts and set switches leave behind."""

from collections.abc import Iterator

from in_browser.harness.figure import Figure
from in_browser.harness.visit import GAMES_3D, Bench, Visit

ROUNDS = 20
SETTLING_ROUNDS = 4
"""They fill the caches, and let the engine compile what runs often."""
MOST_GROWTH = {
    "GPU objects": (0, ""),
    "DOM nodes and listeners": (0, ""),
    "the heap": (1, "MB"),
    "Python": (0, "MB"),
}

COUNT_WASM_GROWTH = """() => {
  const { grow } = WebAssembly.Memory.prototype;
  self.grown = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.grown += pages * 65536;
    return grow.call(this, pages);
  };
}"""


def leaks(bench: Bench) -> Iterator[Figure]:
    for game in GAMES_3D:
        with bench.held_visit("high") as visit:
            visit.load(game)
            visit.start(game)
            visit.page.workers[0].evaluate(COUNT_WASM_GROWTH)
            before, after = _held_after(SETTLING_ROUNDS, visit), _held_after(ROUNDS, visit)
        for (name, (most, unit)), first, last in zip(MOST_GROWTH.items(), before, after, strict=True):
            yield Figure(f"{game}: growth of {name}", last - first, unit, most)


def _switch_set(side: int, visit: Visit) -> None:
    visit.page.locator("#hud .set-switch button").nth(side).dispatch_event("click")
    visit.page.locator("#hud .set-switch[aria-busy=false]").wait_for(state="attached")


def _held_after(rounds: int, visit: Visit) -> tuple[float, ...]:
    for number in range(rounds):
        _switch_set(1 - number % 2, visit)
        visit.frames(4, 250)
        visit.page.keyboard.press("Escape")
        visit.page.locator("#paused [value=again]").press("Enter")
        visit.page.locator("#question [value=discard]").press("Enter")
        visit.wait_until("frame.time === 0")
        visit.frames(4, 250)
    # A model reaches the GPU when it is first seen, which is partly chance. A switch should free them all.
    for side in (1, 0):
        _switch_set(side, visit)
    visit.read("harness.commands.length = 0, harness.settle()")
    visit.devtools.send("HeapProfiler.collectGarbage")
    gpu, dom = visit.read("harness.gpu"), visit.devtools.send("Memory.getDOMCounters")
    heap = visit.devtools.send("Runtime.getHeapUsage")
    return (
        sum(count for kind, count in gpu.items() if kind != "linked"),
        dom["nodes"] + dom["jsEventListeners"],
        (heap["usedSize"] + heap["backingStorageSize"]) / 1e6,
        visit.page.workers[0].evaluate("grown") / 1e6,
    )
