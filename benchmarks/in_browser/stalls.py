"""Whether the heavy moments of Crazy Tanks hold up the page's main thread."""

from collections.abc import Iterator

from in_browser.harness.figure import Figure
from in_browser.harness.scenes import play_round
from in_browser.harness.tracing import Span, main_thread
from in_browser.harness.visit import Bench

LONG_TASK_MS = 50
# With no draws, nothing has yet made SwiftShader do what the page's loading asked of it.
FINISH_BACKLOG = """() => {
  const gl = document.querySelector(".stage").getContext("webgl2");
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}"""


def stalls(bench: Bench) -> Iterator[Figure]:
    with bench.held_visit("high") as visit:
        visit.load("crazy-tanks")
        # The first gesture opens the sound device, which is no part of an island.
        visit.page.keyboard.press("KeyZ")
        visit.page.evaluate(FINISH_BACKLOG)
        visit.go_live("never")
        visit.page.wait_for_timeout(1000)
        # A second of the menu's frames has piled up too, and the match's first frame would wait for it.
        visit.page.evaluate(FINISH_BACKLOG)
        with main_thread(visit) as spans:
            visit.start("crazy-tanks")
            visit.wait_until("frame.time > 2")
        yield from _longest("a new island", spans)
        with main_thread(visit) as spans:
            play_round(visit)
        yield from _longest("previews, a Cataclysm and two AI turns", spans)


def _longest(name: str, spans: list[Span]) -> Iterator[Figure]:
    longest = max(spans, key=lambda span: span.wall)
    yield Figure(f"Longest task during {name}", longest.wall, "ms", LONG_TASK_MS)
    yield Figure("The main thread's own work in it", longest.cpu, "ms")
