"""Stops a tuning that runs away. Work is counted and never timed, so every machine stops at the same tick.

A unit is at most a tenth of a microsecond of CPython. Each tick earns an allowance, and what is not spent is
saved up to a reserve, so a game may have a heavy moment but cannot stay heavy.
"""

from typing import Final

from playbench.rules.tables import too_much_work

LOOK: Final = 1
"""The cost of measuring one distance."""
STEP: Final = 15
"""The cost of moving or hitting one thing."""
MAKE: Final = 60
"""The cost of a new thing."""
ALLOWANCE: Final = 20_000
"""For each seat and tick, as a run begins."""
DOUBLES_AT: Final = 10_000
"""By this tick the allowance has doubled. It grows on, faster than the heaviest untuned builds do."""
RESERVE: Final = 20_000_000


class WorkBudget:
    def __init__(self, seats: int) -> None:
        self.left = RESERVE
        self._allowance = ALLOWANCE * seats

    def spend(self, units: float, on: str) -> None:
        self.left -= int(units)
        if self.left < 0:
            raise too_much_work(f"too many {on}")

    def earn(self, ticks: int, now: int) -> None:
        self.left = min(RESERVE, self.left + self._allowance * ticks * (DOUBLES_AT + now) // DOUBLES_AT)
