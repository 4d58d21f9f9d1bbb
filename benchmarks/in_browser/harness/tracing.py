"""What the page's main thread did, from Chromium's own trace."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from in_browser.harness.visit import Visit

CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"]


class Span(NamedTuple):
    """In milliseconds."""

    start: float
    wall: float
    cpu: float
    name: str


@contextmanager
def main_thread(visit: Visit) -> Iterator[list[Span]]:
    """The list is filled, in order of time, when the block ends."""
    spans: list[Span] = []
    visit.browser.start_tracing(categories=CATEGORIES)
    yield spans
    events = json.loads(visit.browser.stop_tracing())["traceEvents"]
    thread = next((event["pid"], event["tid"]) for event in events if event["name"] == "FireAnimationFrame")
    spans += sorted(
        Span(event["ts"] / 1000, event["dur"] / 1000, event.get("tdur", 0) / 1000, event["name"])
        for event in events
        if (event["pid"], event["tid"]) == thread and "dur" in event
    )
