"""A replay being watched. It is played through once, which checks it and leaves copies to seek from."""

from copy import copy
from typing import Any

from playbench.rules.game import Plain
from playbench.rules.playthrough import Playthrough
from playbench.rules.rerun import Rerun
from playbench.worker.frames import Frames
from playbench.worker.live import tick_at
from playbench.worker.protocol import Frame, Mark, Timeline

SECONDS_BETWEEN_COPIES = 4
MOST_COPIES = 200
LONGEST_REST = 0.4
"""Seconds. A player's thinking is cut to this, which still lets each move be seen by itself."""
MOST_MARKS_OF_A_KIND = 150


class Viewing:
    def __init__(self, rerun: Rerun[Any]) -> None:
        definition, length = rerun.play.definition, rerun.claim["ticks"]
        self._rerun = rerun
        self._spacing = max(SECONDS_BETWEEN_COPIES * definition.rate, int(length) // MOST_COPIES)
        self._copies = [rerun.play.copy()]
        self._marks: list[Mark] = []
        self._last_marked: dict[str, float] = {}
        self._mark_spacing = length / MOST_MARKS_OF_A_KIND
        self._shown = rerun
        self._frames: Frames | None = None
        self._clock = self._rested = 0

    def load(self) -> float:
        """Plays one more stretch, and says how much is done. Raises ReplayError if the replay is untrue."""
        rerun, play = self._rerun, self._rerun.play
        for _ in range(self._spacing):
            if rerun.done:
                rerun.verify()
                return 1
            for event in rerun.step():
                if event["kind"] in play.definition.marked:
                    self._mark(str(event["kind"]), play.tick)
        # The script has the commands already, and each copy would hold them again.
        play.record.clear()
        self._copies.append(play.copy())
        return min(play.tick / rerun.claim["ticks"], 0.99)

    def timeline(self) -> Timeline:
        play = self._rerun.play
        return {"config": play.config, "result": play.result(), "marks": self._marks}

    def seek(self, ticks: int) -> Frame:
        """Jumps to where that many ticks have been played, and starts the clock again from 0."""
        start: Playthrough[Any] = self._copies[
            max(0, min(int(ticks) // self._spacing, len(self._copies) - 1))
        ]
        shown = self._shown = copy(self._rerun)
        shown.play = start.copy()
        while shown.play.tick < ticks and not shown.done:
            shown.step()
        self._frames = Frames(shown.play)
        self._clock = self._rested = 0
        return self._frames.next((), 0)

    def advance(self, now: float) -> Frame:
        if not self._frames:
            return self.seek(0)
        shown, play = self._shown, self._shown.play
        until = tick_at(now, play.definition.rate)
        events: list[Plain] = []
        while self._clock < until and not shown.done:
            self._rested = self._rested + 1 if play.game.resting and play.tick not in shown.script else 0
            events += shown.step()
            if self._rested <= LONGEST_REST * play.definition.rate:
                self._clock += 1
        return self._frames.next(events, self._clock)

    def _mark(self, kind: str, ticks: int) -> None:
        if kind not in self._last_marked or ticks - self._last_marked[kind] > self._mark_spacing:
            self._last_marked[kind] = ticks
            self._marks.append({"kind": kind, "ticks": ticks})
