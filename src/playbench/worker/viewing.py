"""A replay being watched. It is played through once, which checks it and leaves copies to seek from."""

from typing import Any

from playbench.rules.rerun import Rerun
from playbench.worker.playhead import SECONDS_BETWEEN_COPIES, Playhead
from playbench.worker.protocol import Mark, Timeline

MOST_MARKS_OF_A_KIND = 150


class Viewing:
    def __init__(self, rerun: Rerun[Any], drawings: object = None) -> None:
        self.playhead = Playhead(rerun.play, rerun.script)
        self._rerun = rerun
        by_seat = drawings[: rerun.play.game.seats] if isinstance(drawings, list) else []
        self._drawings = [drawing if isinstance(drawing, str) else "" for drawing in by_seat]
        self._marks: list[Mark] = []
        self._last_marked: dict[str, float] = {}
        self._mark_spacing = rerun.claim["ticks"] / MOST_MARKS_OF_A_KIND

    def load(self) -> float:
        """Plays one more stretch, and says how much is done. Raises ReplayError if the replay is untrue."""
        rerun, play = self._rerun, self._rerun.play
        for _ in range(SECONDS_BETWEEN_COPIES * play.definition.rate):
            if rerun.done:
                break
            for event in rerun.step():
                if event["kind"] in play.definition.marked:
                    self._mark(str(event["kind"]), play.tick)
        self.playhead.reach(play)
        # The script has the commands already.
        play.record.clear()
        if not rerun.done:
            return min(play.tick / rerun.claim["ticks"], 0.99)
        rerun.verify()
        return 1

    def timeline(self) -> Timeline:
        """It has all its marks once the replay is loaded."""
        play = self._rerun.play
        return {
            "config": play.config,
            "ticks": self._rerun.claim["ticks"],
            "slowed": play.slowed,
            "marks": self._marks,
            "drawings": self._drawings,
        }

    def _mark(self, kind: str, ticks: int) -> None:
        if kind not in self._last_marked or ticks - self._last_marked[kind] > self._mark_spacing:
            self._last_marked[kind] = ticks
            self._marks.append({"kind": kind, "ticks": ticks})
