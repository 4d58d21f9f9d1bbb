"""Where enemies appear: a steady trickle, most of it in a hero's path, and a crowd at each surge.

The trickle and the surges each take the standing heroes in turn.
"""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng
from playbench.rules.tables import Table, within
from playbench.rules.trig import PI, TAU, cos, length, sin


@dataclass(frozen=True, kw_only=True)
class Formation(Table):
    """A surge in `groups` spaced evenly round the hero, which together cover a `share` of the circle."""

    groups: int = 1
    share: float = 1.0


@dataclass(frozen=True, kw_only=True)
class Spawning(Table):
    trickle: float
    """Multiplies the rate of the steady spawns."""
    longest_wait: float
    shortest_wait: float
    quickening: float
    """What each second of the run takes off the wait between them."""
    nearest: float
    furthest: float
    opening_seconds: float
    opening_nearest: float
    opening_furthest: float
    clearance: float
    """By the mat's edge, an enemy that would be nearer than this comes from the other side."""
    ahead_share: float
    ahead_spread: float
    widening: float = within(0.01)
    """How much wider it looks each time that the mat's edge is in the way."""

    surge_every: float
    surge_radius: float
    rings: tuple[int, ...]
    """Enemies in each surge. A ring that would pass the cap is spaced more thinly."""
    formations: tuple[Formation, ...]

    chomper: str
    rabbit: str
    bear: str
    rabbit_share: float
    bear_share: float
    bears_from: float

    guests: tuple[str, ...]
    """The enemies that join one at a time, in an order that the seed picks."""
    first_guest_at: float
    guest_every: float
    guest_share: float
    surge_guest_share: float
    """A surge's guests are all of one kind."""
    favourite_weight: int
    """A twist's favourite counts as so many guests."""

    @property
    def regulars(self) -> tuple[str, ...]:
        return self.chomper, self.rabbit, self.bear


class Spawner:
    def __init__(self, table: Spawning, favourite: str, world: World, rng: Rng) -> None:
        self.wave = 1
        self.turn = 0
        self.next_at = 0.0
        self.rng = rng
        self.waves_rng = rng.stream("waves")
        """The waves have a stream of their own, so a seed keeps its waves however it is played."""
        self.guests = self.waves_rng.shuffled(table.guests)
        self._favourites = [favourite] * table.favourite_weight if favourite else []
        self._surge_ticks = ticks(table.surge_every)
        self._table = table
        self._world = world

    def update(self, tick: int) -> None:
        seconds = tick / RATE
        if seconds >= self.next_at:
            self._trickle(seconds)
        if tick % self._surge_ticks == 0:
            self._surge(seconds)

    def send(self, name: str, hero: Hero, distance: float, seconds: float) -> Enemy:
        return self._place(name, hero, self._bearing(hero, distance), distance, seconds)

    def reshuffle(self, seconds: float) -> None:
        """The guests that have not joined yet."""
        self.guests = self.waves_rng.reshuffled(self._table.guests, self._joined(seconds))

    def _trickle(self, seconds: float) -> None:
        table, world = self._table, self._world
        self.next_at += (
            max(table.shortest_wait, table.longest_wait - table.quickening * seconds) / table.trickle
        )
        if world.horde.room:
            if seconds < table.opening_seconds:
                distance = self.rng.between(table.opening_nearest, table.opening_furthest)
            else:
                distance = self.rng.between(table.nearest, table.furthest)
            name = self._pick(seconds, self._arrived(seconds), table.guest_share)
            self.send(name, world.hero_on_turn(self.turn), distance, seconds)
            self.turn = (self.turn + 1) % len(world.standing)

    def _surge(self, seconds: float) -> None:
        table, waves, world = self._table, self.waves_rng, self._world
        count, hero = min(table.rings[: self.wave][-1], world.horde.room), world.hero_on_turn(self.wave - 1)
        turn, formation, arrived = waves.between(0, TAU), waves.pick(table.formations), self._arrived(seconds)
        guests, groups = [waves.pick(arrived)] if arrived else [], formation.groups
        for place in range(count):
            angle = turn + TAU * (place % groups / groups + formation.share * place / count / groups)
            name = self._pick(seconds, guests, table.surge_guest_share)
            self._place(name, hero, angle, table.surge_radius, seconds)
        self.wave += 1
        world.events.append({"kind": "surge"})

    def _bearing(self, hero: Hero, distance: float) -> float:
        """Mostly ahead of a moving hero, and as nearly so as the mat's edge allows."""
        table, rng, edge = self._table, self.rng, self._world.arena.mat_edge
        if hero.pace and rng.happens(table.ahead_share):
            facing, spread = hero.facing, table.ahead_spread
            while spread < PI:
                angle = facing + rng.between(-spread, spread)
                if max(abs(hero.x + sin(angle) * distance), abs(hero.z + cos(angle) * distance)) <= edge:
                    return angle
                spread += table.widening
        return rng.between(0, TAU)

    def _place(self, name: str, hero: Hero, angle: float, distance: float, seconds: float) -> Enemy:
        arena = self._world.arena
        dx, dz = sin(angle) * distance, cos(angle) * distance
        x, z = arena.on_mat(hero.x + dx, hero.z + dz)
        if length(x - hero.x, z - hero.z) < self._table.clearance:
            x, z = arena.on_mat(_inwards(hero.x, dx, arena.mat_edge), _inwards(hero.z, dz, arena.mat_edge))
        return self._world.horde.add(name, x, z, seconds)

    def _arrived(self, seconds: float) -> list[str]:
        return self._joined(seconds) + self._favourites

    def _joined(self, seconds: float) -> list[str]:
        joined = 1 + (seconds - self._table.first_guest_at) // self._table.guest_every
        return self.guests[: max(0, int(joined))]

    def _pick(self, seconds: float, guests: list[str], guest_share: float) -> str:
        table = self._table
        if guests and self.rng.happens(guest_share):
            return self.rng.pick(guests)
        draw = self.rng.fraction()
        if draw < table.bear_share and seconds > table.bears_from:
            return table.bear
        return table.rabbit if draw >= 1 - table.rabbit_share else table.chomper


def _inwards(start: float, step: float, edge: float) -> float:
    return start + step if abs(start + step) <= edge else start - step
