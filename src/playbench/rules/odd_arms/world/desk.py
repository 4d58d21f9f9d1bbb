"""The things that lie on the mat and block both sides. A dash hops over them, and a boss steps over."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign
from typing import Final

from playbench.rules.odd_arms.arena.clock import HERO_LIMIT
from playbench.rules.odd_arms.arena.shapes import Bar, Shape
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import HERO_RADIUS, Hero
from playbench.rules.odd_arms.units.horde import Horde, nudge
from playbench.rules.rng import Rng
from playbench.rules.tables import Table
from playbench.rules.trig import TAU, length

TURNS: Final = 2
PASSAGE: Final = 3.0
"""Left between two things and along the edge, so that the widest enemy gets through and nothing is a fort."""
CLEAR_START: Final = 4.0
TRIES: Final = 40


@dataclass(frozen=True, kw_only=True)
class ObstacleType(Table):
    name: str
    count: int
    length: float
    radius: float
    leaks: str = ""
    """The patch at its tip."""


class Desk:
    def __init__(self, things: Sequence[ObstacleType], rng: Rng) -> None:
        self.bars: list[Bar] = []
        for thing in things:
            self._lay(thing, rng)

    def _lay(self, thing: ObstacleType, rng: Rng) -> None:
        """A thing that finds no room is left out."""
        reach = HERO_LIMIT + 1 - PASSAGE - thing.length / 2
        for _ in range(TRIES):
            x, z, angle = rng.between(-reach, reach), rng.between(-reach, reach), rng.between(0, TAU)
            bar = Bar(thing.name, x, z, angle, thing.length, thing.radius)
            spine = [bar.half * step / 3 for step in range(-3, 4)]
            if bar.gap(0, 0) > CLEAR_START and not any(
                self.bar_at(x + bar.along_x * at, z + bar.along_z * at, bar.radius + PASSAGE) for at in spine
            ):
                self.bars.append(bar)
                return

    def bar_at(self, x: float, z: float, radius: float) -> Bar | None:
        for bar in self.bars:
            reach = bar.length / 2 + radius
            if -reach < x - bar.x < reach and -reach < z - bar.z < reach and bar.gap(x, z) < radius:
                return bar
        return None

    def clear_run(self, line: Shape) -> float:
        """How far something as wide as the line gets along it."""
        for step in range(1, int(line.radius) + 1):
            x, z = line.point(step)
            if self.bar_at(x, z, line.width / 4):
                return step - 1.0
        return line.radius

    def block(self, tick: int, hero: Hero, horde: Horde) -> None:
        if not hero.dashing and (bar := self.bar_at(hero.x, hero.z, HERO_RADIUS)):
            dx, dz = _way_out(bar, hero.x, hero.z, HERO_RADIUS)
            hero.shift(dx, dz)
        for bar in self.bars[tick % TURNS :: TURNS]:
            _turn_aside(bar, hero, horde)


def _turn_aside(bar: Bar, hero: Hero, horde: Horde) -> None:
    along_x, along_z = bar.along_x, bar.along_z
    wide, deep = abs(along_x) * bar.half + bar.radius, abs(along_z) * bar.half + bar.radius
    for enemy in horde.around(bar.x, bar.z, wide, deep):
        room = bar.radius + enemy.radius
        if not -room < (enemy.x - bar.x) * along_z - (enemy.z - bar.z) * along_x < room or enemy.busy:
            continue
        dx, dz = _way_out(bar, enemy.x, enemy.z, enemy.radius)
        if dx or dz:
            nudge(enemy, dx, dz)
            if enemy.gap > 1:
                _lead_along(bar, enemy, hero)


def _lead_along(bar: Bar, enemy: Enemy, hero: Hero) -> None:
    """At its own pace, to the nearer way round. The chase has already given it a share of the step."""
    out_x, out_z = bar.offset(enemy.x, enemy.z)
    size, to_x, to_z = length(out_x, out_z) or 1.0, hero.x - enemy.x, hero.z - enemy.z
    x, z = out_z / size, -out_x / size
    if out_x * to_x + out_z * to_z < 0:
        chased = (to_x * x + to_z * z) / length(to_x, to_z)
        way = bar.way_round(enemy.x, enemy.z, hero.x, hero.z) * (x * bar.along_x + z * bar.along_z)
        step = (copysign(1.0, way or chased) - chased) * enemy.stride * TURNS
        nudge(enemy, x * step, z * step)


def _way_out(bar: Bar, x: float, z: float, radius: float) -> tuple[float, float]:
    dx, dz = bar.offset(x, z)
    distance = length(dx, dz)
    depth = max(0.0, bar.radius + radius - distance)
    if distance < 1e-6:
        return bar.along_z * depth, -bar.along_x * depth
    return dx * depth / distance, dz * depth / distance
