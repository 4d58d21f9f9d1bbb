"""How quickly a scene is drawn on the real clock."""

from collections.abc import Callable
from typing import NamedTuple

from in_browser.harness.visit import Visit


class Pace(NamedTuple):
    rate: float
    """Frames a second."""
    cpu: float
    """Of all the browser's processes, in milliseconds a frame."""
    played: float = 1
    """The game's time to real time."""


def pace_of(visit: Visit, play: Callable[[Visit], None]) -> Pace:
    # The driver finishes each shader only when something is drawn with it.
    visit.read("harness.painting = 'always'")
    visit.frames(4, 100)
    visit.read("harness.settle()")
    visit.go_live("always")
    before = visit.cpu()
    play(visit)
    cpu, frames = visit.cpu() - before, visit.read("probe.frames")
    # The rules' answers trail the clock, so the first frames have none of their own.
    first, last = frames[2], frames[-1]
    seconds = (last["stamp"] - first["stamp"]) / 1000
    return Pace((len(frames) - 3) / seconds, cpu / len(frames), (last["played"] - first["played"]) / seconds)
