"""The red circles that appear under the hero and then explode, so that nobody stands still."""

from typing import NamedTuple

from playbench.rules.game import Event
from playbench.rules.odd_arms.arena import RATE, ticks
from playbench.rules.odd_arms.hero import Hero
from playbench.rules.trig import length

FIRST_AT = 28
FUSE = 2
BLAST_RADIUS = 3.4
BLAST_DAMAGE = 22


class Circle(NamedTuple):
    x: float
    z: float
    lit: int

    def progress(self, tick: int) -> float:
        return (tick - self.lit) / ticks(FUSE)


class Hazards:
    def __init__(self, events: list[Event]) -> None:
        self.circle: Circle | None = None
        """A fuse is shorter than any gap between circles, so there is one at most."""
        self._next = ticks(FIRST_AT)
        self._events = events

    def burn(self, tick: int, hero: Hero) -> int:
        """Returns the damage of a blast that catches the hero on this tick, or 0."""
        if tick == self._next:
            self._next += ticks(max(4.4, 9 - tick / RATE / 50))
            self.circle = Circle(hero.x, hero.z, tick)
            self._events.append({"kind": "warning"})
        if self.circle is None or self.circle.progress(tick) < 1:
            return 0
        (x, z, _), self.circle = self.circle, None
        self._events.append({"kind": "blast", "x": x, "z": z, "radius": BLAST_RADIUS})
        return BLAST_DAMAGE if length(hero.x - x, hero.z - z) < BLAST_RADIUS else 0
