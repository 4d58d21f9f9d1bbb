"""What kills earn at once: the tally, the streak with its frenzy, and energy for the nova."""

from playbench.rules.game import Event
from playbench.rules.odd_arms.arena import ticks

ENERGY_PER_KILL = 2
FULL_ENERGY = 100
FRENZY_STREAK = 25
FRENZY_SECONDS = 5
FRENZY_COOLDOWN = 13
FRENZY_HASTE = 1.65


class Score:
    def __init__(self, events: list[Event]) -> None:
        self.kills = self.streak = self.best_streak = self.energy = 0
        self._frenzy_ends = self._frenzy_ready = 0
        self._events = events

    def count_kill(self, tick: int) -> None:
        self.kills += 1
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        self.energy = min(FULL_ENERGY, self.energy + ENERGY_PER_KILL)
        if self.streak % FRENZY_STREAK == 0 and tick >= self._frenzy_ready:
            self._frenzy_ends = tick + ticks(FRENZY_SECONDS)
            self._frenzy_ready = tick + ticks(FRENZY_COOLDOWN)
            self._events.append({"kind": "frenzy"})

    def in_frenzy(self, tick: int) -> bool:
        return tick < self._frenzy_ends

    def haste(self, tick: int) -> float:
        return FRENZY_HASTE if self.in_frenzy(tick) else 1.0
