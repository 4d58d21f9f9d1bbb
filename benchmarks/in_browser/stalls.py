"""Whether the heavy moments of Crazy Tanks hold up the page's main thread."""

from collections.abc import Iterator

from in_browser.figure import Figure
from in_browser.scenes import play_round
from in_browser.tracing import Span, main_thread
from in_browser.visit import Bench

LONG_TASK_MS = 50


def stalls(bench: Bench) -> Iterator[Figure]:
    with bench.held_visit("high") as visit:
        visit.load("crazy-tanks")
        visit.go_live("never")
        with main_thread(visit) as spans:
            visit.start("crazy-tanks")
            visit.wait_until("frame.time > 2")
        yield _longest("a new island", spans)
        with main_thread(visit) as spans:
            play_round(visit)
        yield _longest("previews, a Cataclysm and two AI turns", spans)


def _longest(name: str, spans: list[Span]) -> Figure:
    return Figure(f"Longest task during {name}", max(span.wall for span in spans), "ms", LONG_TASK_MS)
