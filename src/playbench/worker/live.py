"""Turns the page's uneven clock into whole ticks, so that the frame rate never changes a game."""

from collections.abc import Iterable, Sequence
from math import isfinite
from typing import Any

from playbench.rules.game import Command, Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import exact
from playbench.worker.frames import Frames
from playbench.worker.protocol import Frame, Stamped


class LiveGame:
    """Its clock starts at 0, even for a game that is carried on."""

    def __init__(self, play: Playthrough[Any]) -> None:
        self.play = play
        self._frames = Frames(play)
        self._clock = 0
        self._due: dict[int, list[Command]] = {}

    def advance(self, now: float, commands: Iterable[Stamped]) -> Frame:
        """Plays every tick that has ended by `now`. Each command acts in the tick that its time falls in."""
        play, rate = self.play, self.play.definition.rate
        until = tick_at(now, rate)
        given = [
            (tick_at(stamped[0], rate), exact(play.definition, Command(*stamped[1:]))) for stamped in commands
        ]
        for tick, command in given:
            self._due.setdefault(max(self._clock, tick), []).append(command)
        events: list[Plain] = []
        while self._clock < until and play.game.outcome is None:
            events += self._tick(self._due.pop(self._clock, ()))
            self._clock += 1
        return self._frames.next(events, self._clock)

    def _tick(self, due: Sequence[Command]) -> Sequence[Plain]:
        return self.play.step(due) if due or not self.play.waiting else ()


def tick_at(seconds: float, rate: int) -> int:
    if not (isinstance(seconds, int | float) and isfinite(seconds)):
        raise ValueError(f"A time must be a finite number, not {seconds!r:.40}.")
    return int(seconds * rate)
