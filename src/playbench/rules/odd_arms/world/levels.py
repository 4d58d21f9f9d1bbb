"""The XP that all players share, its levels, and the choices of card that each of them earns."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.work import MAKE, WorkBudget
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.tables import Table


@dataclass(frozen=True, kw_only=True)
class LevelCurve(Table):
    """Each level needs `percent` of the XP of the last, plus `more`, with halves going up."""

    first: int
    percent: int
    more: int


class Levels:
    def __init__(self, curve: LevelCurve, work: WorkBudget, events: list[Event]) -> None:
        self.level = 1
        self.xp = 0
        self.need = max(1, curve.first)
        self.choices = 0
        """One for each level gained and each capsule opened."""
        self._curve = curve
        self._work = work
        self._events = events

    def gain(self, xp: int) -> None:
        self.xp += xp
        while self.xp >= self.need:
            self._work.spend(MAKE, "levels")
            self.xp -= self.need
            self.need = max(1, (self.need * self._curve.percent + 50) // 100 + self._curve.more)
            self.level += 1
            self.choices += 1
            self._events.append({"kind": "level-up"})
