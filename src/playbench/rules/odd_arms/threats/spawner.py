"""Where enemies appear: a steady trickle, most of it in the hero's path, and a crowd at each surge."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import MAT_EDGE, MOST_ALIVE, RATE, on_mat, ticks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import BEAR, CHOMPER, RABBIT, Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.rng import Rng
from playbench.rules.tables import Table
from playbench.rules.trig import PI, TAU, cos, length, sin

OPENING_DISTANCE: Final = (8.0, 11.0)
DISTANCE: Final = (12.0, 16.0)
CLEARANCE: Final = 7.0
WIDENING: Final = 0.15


@dataclass(frozen=True, kw_only=True)
class Formation(Table):
    """A surge in `groups` spaced evenly round the hero, which together cover a `share` of the circle."""

    groups: int = 1
    share: float = 1.0


@dataclass(frozen=True, kw_only=True)
class Spawning(Table):
    trickle: float = 1.0
    """Multiplies the rate of the steady spawns."""
    surge_every: float = 22.0
    surge_radius: float = 13.0
    rings: tuple[int, ...]
    """Enemies in each surge. A ring that would pass the cap is spaced more thinly."""
    formations: tuple[Formation, ...] = (Formation(),)
    bears_from: float = 60.0
    bear_share: float = 0.17
    rabbit_share: float = 0.28
    ahead_share: float = 0.8
    ahead_spread: float = 0.5
    guests: tuple[str, ...] = ()
    """The enemies that join one at a time, in an order that the seed picks."""
    first_guest_at: float = 8.0
    guest_every: float = 20.0
    guest_share: float = 0.22
    surge_guest_share: float = 0.1
    """A surge's guests are all of one kind."""


class Spawner:
    def __init__(self, table: Spawning, favourite: str, horde: Horde, rng: Rng, events: list[Event]) -> None:
        self.wave = 1
        self._table = table
        self._next_at = 0.0
        self._horde = horde
        self._rng = rng
        # The waves have a stream of their own, so a seed keeps its waves however it is played.
        self._waves = rng.stream("waves")
        self._guests = [horde.kind_of(name) for name in self._waves.shuffled(table.guests)]
        self._favourites = [horde.kind_of(favourite)] * 4 if favourite else []
        self._events = events

    def spawn(self, tick: int, around: Hero) -> None:
        seconds = tick / RATE
        if seconds >= self._next_at:
            self._next_at += max(0.18, 0.52 - 0.0016 * seconds) / self._table.trickle
            if len(self._horde.enemies) < MOST_ALIVE:
                distance = self._rng.between(*(OPENING_DISTANCE if seconds < 1 else DISTANCE))
                kind = self._kind(seconds, self._arrived(seconds), self._table.guest_share)
                self._place(kind, around, self._bearing(around, distance), distance, seconds)
        if tick % ticks(self._table.surge_every) == 0:
            self._surge(around, seconds)

    def send(self, name: str, hero: Hero, distance: float, tick: int) -> Enemy:
        return self._place(
            self._horde.kind_of(name), hero, self._bearing(hero, distance), distance, tick / RATE
        )

    def _bearing(self, hero: Hero, distance: float) -> float:
        """Mostly ahead of a moving hero, and as nearly so as the mat's edge allows."""
        table, rng = self._table, self._rng
        if hero.pace and rng.happens(table.ahead_share):
            facing, spread = hero.facing, table.ahead_spread
            while spread < PI:
                angle = facing + rng.between(-spread, spread)
                if max(abs(hero.x + sin(angle) * distance), abs(hero.z + cos(angle) * distance)) <= MAT_EDGE:
                    return angle
                spread += WIDENING
        return rng.between(0, TAU)

    def _surge(self, hero: Hero, seconds: float) -> None:
        table, waves = self._table, self._waves
        count = min(table.rings[: self.wave][-1], MOST_ALIVE - len(self._horde.enemies))
        turn, formation, arrived = waves.between(0, TAU), waves.pick(table.formations), self._arrived(seconds)
        guests = [waves.pick(arrived)] if arrived else []
        for place in range(count):
            group = place % formation.groups
            angle = turn + TAU * (
                group / formation.groups + formation.share * place / count / formation.groups
            )
            kind = self._kind(seconds, guests, table.surge_guest_share)
            self._place(kind, hero, angle, table.surge_radius, seconds)
        self.wave += 1
        self._events.append({"kind": "surge"})

    def _place(self, kind: int, hero: Hero, angle: float, distance: float, seconds: float) -> Enemy:
        dx, dz = sin(angle) * distance, cos(angle) * distance
        x, z = on_mat(hero.x + dx, hero.z + dz)
        if length(x - hero.x, z - hero.z) < CLEARANCE:
            # The mat's edge is too close to the hero on this side.
            x, z = on_mat(_inwards(hero.x, dx), _inwards(hero.z, dz))
        return self._horde.add(kind, x, z, seconds)

    def _arrived(self, seconds: float) -> list[int]:
        joined = 1 + (seconds - self._table.first_guest_at) // self._table.guest_every
        return self._guests[: max(0, int(joined))] + self._favourites

    def _kind(self, seconds: float, guests: list[int], guest_share: float) -> int:
        if guests and self._rng.happens(guest_share):
            return self._rng.pick(guests)
        draw = self._rng.fraction()
        if draw < self._table.bear_share and seconds > self._table.bears_from:
            return BEAR
        return RABBIT if draw >= 1 - self._table.rabbit_share else CHOMPER


def _inwards(start: float, step: float) -> float:
    return start + step if abs(start + step) <= MAT_EDGE else start - step
