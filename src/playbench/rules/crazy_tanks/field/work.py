"""Bounds what a tuning can make the rules do. A unit of work is about a microsecond of CPython."""

from playbench.rules.tables import too_much_work

MOST_IN_A_TURN = 4_000_000
USUAL_TURN = 60_000
"""More than untuned turns take on average, so a match of them never runs into debt."""
MOST_DEBT = 20_000_000


class WorkMeter:
    def __init__(self) -> None:
        self._turn = 0
        self._debt = 0

    def spend(self, units: int) -> None:
        self._turn += units
        if self._turn > MOST_IN_A_TURN:
            raise too_much_work("a turn with too many blasts, or flights that are too long")

    def begin_turn(self, actions: int = 1) -> None:
        self._debt = max(0, self._debt + self._turn - actions * USUAL_TURN)
        self._turn = 0
        if self._debt > MOST_DEBT:
            raise too_much_work("turn after turn with too many blasts, or flights that are too long")
