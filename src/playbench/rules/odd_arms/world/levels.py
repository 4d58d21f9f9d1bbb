"""XP, levels, and the choices of card that they earn."""

from dataclasses import dataclass

from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.tables import Table


@dataclass(frozen=True, kw_only=True)
class LevelCurve(Table):
    """Each level needs `percent` of the XP of the last, plus `more`, with halves going up."""

    first: int = 20
    percent: int = 140
    more: int = 10


class Levels:
    def __init__(self, needs: LevelCurve, events: list[Event]) -> None:
        self.level = 1
        self.xp = 0
        self.need = max(1, needs.first)
        self.owed = 0
        """The choices not yet made."""
        self._needs = needs
        self._events = events

    def gain(self, xp: int) -> None:
        self.xp += xp
        while self.xp >= self.need:
            self.xp -= self.need
            self.need = max(1, (self.need * self._needs.percent + 50) // 100 + self._needs.more)
            self.level += 1
            self.owed += 1
            self._events.append({"kind": "level-up"})
