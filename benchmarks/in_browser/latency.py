"""Counts frames from a key press to the first picture unlike that of a visit with no press.

What changes first is the hero's pose, the aim pad or the charge bar. The rules' own answer takes up to three
frames, since they play a command only when its tick has ended.
"""

from collections.abc import Iterator
from io import BytesIO

import numpy as np
from PIL import Image

from in_browser.harness.figure import Figure
from in_browser.harness.visit import Bench, Visit

KEYS = {"odd-arms": ("KeyD", "Space"), "crazy-tanks": ("ArrowUp", "Space"), "board-breaker": ("Space",)}
FRAME_MS = 1000 / 60
MOST_FRAMES = 2
PLAIN_TO_SEE = 60
"""A change in one pixel's colour, out of 255."""


def latency(bench: Bench) -> Iterator[Figure]:
    for game, keys in KEYS.items():
        untouched = _pictures(bench, game, None)
        for key in keys:
            alike = list(map(_alike, _pictures(bench, game, key), untouched))
            if not alike[0]:
                raise SystemExit(f"Two visits to {game} differ before any key is pressed.")
            yield Figure(f"{game}: {key}", [*alike, False].index(False), "frames", MOST_FRAMES)


def _pictures(bench: Bench, game: str, key: str | None) -> list[bytes]:
    """The frame before the press, and those after it."""
    with bench.held_visit() as visit:
        visit.page.set_viewport_size({"width": 800, "height": 450})
        visit.load(game)
        # Effects then fall the same way in every visit.
        visit.read("Math.random = () => 0.4")
        visit.start(game)
        # The worst moment for a press: just before a frame, and just after a tick has begun.
        visit.frames(1, 0)
        visit.frames(12, 250)
        visit.frames(1, 2)
        visit.read("harness.painting = 'always'")
        pictures = [_picture_after(FRAME_MS, visit)]
        visit.read(f"harness.wait({FRAME_MS - 1})")
        if key:
            visit.page.keyboard.down(key)
        return pictures + [_picture_after(ms, visit) for ms in (1, *[FRAME_MS] * (MOST_FRAMES + 1))]


def _picture_after(ms: float, visit: Visit) -> bytes:
    # The rules answer after a frame has been painted, so their answer belongs to the next picture.
    visit.read("probe.unread?.forEach((read) => read()), probe.unread = []")
    visit.frames(1, ms)
    return visit.page.screenshot(animations="disabled")


def _alike(*pictures: bytes) -> bool:
    first, second = (np.asarray(Image.open(BytesIO(png)), dtype=int) for png in pictures)
    return bool(abs(first - second).max() < PLAIN_TO_SEE)
