"""Shows a recorded game from any tick. It jumps by playing on from the nearest copy."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import copy
from typing import Any

from playbench.rules.game import Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Script
from playbench.worker.frames import Frames
from playbench.worker.live import tick_at
from playbench.worker.protocol import Frame

SECONDS_BETWEEN_COPIES = 4
MOST_COPIES = 200
LONGEST_REST = 0.4
"""Seconds. A player's thinking is cut to this, which still lets each move be seen by itself."""


class Playhead:
    def __init__(self, start: Playthrough[Any], script: Script) -> None:
        """The script may grow, as long as `reach` is told."""
        self._script = script
        self._spacing = SECONDS_BETWEEN_COPIES * start.definition.rate
        self._copies = [_without_past(start)]
        self._length = 0
        self._shown = _without_past(start)
        self._frames = Frames(self._shown)
        self._clock = self._rested = 0

    def reach(self, play: Playthrough[Any]) -> None:
        """Lets it show the game as far as this has been played."""
        self._length = play.tick
        if play.tick - self._copies[-1].tick >= self._spacing:
            self._copies.append(_without_past(play))
        if len(self._copies) > MOST_COPIES:
            del self._copies[1::2]
            self._spacing *= 2

    def seek(self, ticks: int) -> Frame:
        """Jumps to where that many ticks have been played, and starts the clock again from 0."""
        ticks = max(0, min(int(ticks), self._length))
        start = self._copy_before(ticks)
        if not start.tick <= self._shown.tick <= ticks:
            self._shown = start.copy()
        while self._shown.tick < ticks:
            self._shown.replay_tick(self._script)
        self._frames = Frames(self._shown)
        self._clock = self._rested = 0
        return self._frames.next((), 0)

    def advance(self, now: float) -> Frame:
        shown = self._shown
        until = tick_at(now, shown.definition.rate)
        events: list[Plain] = []
        while self._clock < until and shown.tick < self._length:
            self._clock += self._takes_time()
            events += self._advance_tick()
        # Time spent waiting for more of the script is not made up for.
        self._clock = max(self._clock, until)
        return self._frames.next(events, self._clock)

    def _copy_before(self, ticks: int) -> Playthrough[Any]:
        return self._copies[bisect_right(self._copies, ticks, key=lambda play: play.tick) - 1]

    def _takes_time(self) -> bool:
        """Whether the coming tick does, on screen."""
        shown = self._shown
        self._rested = self._rested + 1 if shown.game.resting and shown.tick not in self._script else 0
        return self._rested <= LONGEST_REST * shown.definition.rate

    def _advance_tick(self) -> Sequence[Plain]:
        return self._shown.replay_tick(self._script)


def _without_past(play: Playthrough[Any]) -> Playthrough[Any]:
    """A copy with no players and no record, since the script has their commands."""
    bare = copy(play)
    bare.players, bare.record = {}, []
    return bare.copy()
