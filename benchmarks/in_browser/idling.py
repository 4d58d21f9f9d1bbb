"""What a game costs while nobody plays it. All of the browser's processes count.

A hidden tab is emulated: the page is told that it is hidden, and gets no animation frames.
"""

from collections.abc import Iterator

from in_browser.harness.figure import Figure
from in_browser.harness.visit import GAMES_3D, Bench, Visit
from playbench.games import GAMES

SECONDS = 5
NEXT_TO_NONE = 5
SNAPSHOT_MS = 6000
"""A first visit spends some of these on saving Python's snapshot, once."""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def idling(bench: Bench) -> Iterator[Figure]:
    for game in GAMES:
        with bench.held_visit() as visit:
            visit.load(game)
            visit.start(game)
            visit.page.keyboard.press("Space")
            visit.page.wait_for_timeout(SNAPSHOT_MS)
            # Long enough for the HUD to have something that throbs.
            visit.frames(80, 250)
            visit.go_live("always")
            if game in GAMES_3D:
                visit.page.keyboard.press("Escape")
                yield _load(f"{game}, paused", visit)
            visit.page.evaluate(HIDE)
            yield _load(f"{game}, hidden", visit)


def _load(name: str, visit: Visit) -> Figure:
    devtools = visit.browser.new_browser_cdp_session()

    def cpu_seconds_after(seconds: float) -> float:
        visit.page.wait_for_timeout(seconds * 1000)
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    settled = cpu_seconds_after(3)
    return Figure(name, 100 * (cpu_seconds_after(SECONDS) - settled) / SECONDS, "% a core", NEXT_TO_NONE)
