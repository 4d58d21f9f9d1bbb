"""The obstacles that lie on the mat and block both sides. A dash hops over them, and a boss steps over."""

from dataclasses import dataclass
from math import copysign, sqrt
from typing import Final

from playbench.rules.odd_arms.arena.shapes import Bar, Shape
from playbench.rules.odd_arms.arena.work import LOOK, MAKE, STEP
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import MANY, Horde
from playbench.rules.rng import Rng
from playbench.rules.tables import Table
from playbench.rules.trig import TAU, length

TURNS: Final = 2


@dataclass(frozen=True, kw_only=True)
class DeskRules(Table):
    half_width: float
    passage: float
    """Left between obstacles and along the edge, so that the widest enemy passes and nothing is a fort."""
    clear_start: float
    placing_tries: int
    leads_from: float
    """An enemy is led round an obstacle until it is this near its hero."""


@dataclass(frozen=True, kw_only=True)
class ObstacleType(Table):
    name: str
    count: int
    length: float
    radius: float
    leaks: str = ""
    """The patch at its tip."""


class Desk:
    def __init__(self, rules: DeskRules, horde: Horde) -> None:
        self.bars: list[Bar] = []
        self._rules = rules
        self._horde = horde

    def lay_out(self, obstacles: list[ObstacleType], clutter: int, rng: Rng) -> None:
        """An obstacle that finds no room is left out."""
        for it in obstacles:
            self._horde.work.spend(it.count * clutter * (1 + self._rules.placing_tries) * MAKE, "obstacles")
        for it in obstacles:
            for _ in range(it.count * clutter):
                self._lay(it, rng)

    def _lay(self, obstacle: ObstacleType, rng: Rng) -> None:
        rules = self._rules
        reach = rules.half_width - rules.passage - obstacle.length / 2
        for _ in range(rules.placing_tries):
            x, z, angle = rng.between(-reach, reach), rng.between(-reach, reach), rng.between(0, TAU)
            bar = Bar(obstacle.name, x, z, angle, obstacle.length, obstacle.radius)
            if bar.gap(0, 0) > rules.clear_start and self._has_room_for(bar):
                self.bars.append(bar)
                return

    def _has_room_for(self, bar: Bar) -> bool:
        for step in range(-3, 4):
            at = bar.half * step / 3
            if self.bar_at(
                bar.x + bar.along_x * at, bar.z + bar.along_z * at, bar.radius + self._rules.passage
            ):
                return False
        return True

    def bar_at(self, x: float, z: float, radius: float) -> Bar | None:
        if len(self.bars) > MANY:
            self._horde.work.spend(2 * LOOK * len(self.bars), "obstacles")
        for bar in self.bars:
            reach = bar.length / 2 + radius
            if -reach < x - bar.x < reach and -reach < z - bar.z < reach and bar.gap(x, z) < radius:
                return bar
        return None

    def clear_run(self, line: Shape) -> float:
        """How far something as wide as the line gets along it."""
        self._horde.work.spend(STEP * line.radius, "attacks")
        for step in range(1, int(line.radius) + 1):
            x, z = line.point(step)
            if self.bar_at(x, z, line.width / 4):
                return step - 1.0
        return line.radius

    def block_hero(self, hero: Hero) -> None:
        if not hero.dashing and (bar := self.bar_at(hero.x, hero.z, hero.body.radius)):
            dx, dz = bar.way_out(hero.x, hero.z, hero.body.radius)
            hero.shift(dx, dz)

    def block_enemies(self, tick: int, heroes: list[Hero]) -> None:
        """`heroes` is by seat."""
        for bar in self.bars[tick % TURNS :: TURNS]:
            along_x, along_z = bar.along_x, bar.along_z
            wide, deep = abs(along_x) * bar.half + bar.radius, abs(along_z) * bar.half + bar.radius
            for enemy in self._horde.around(bar.x, bar.z, wide, deep):
                room = bar.radius + enemy.radius
                if (
                    -room < (enemy.x - bar.x) * along_z - (enemy.z - bar.z) * along_x < room
                    and not enemy.busy
                ):
                    self._turn_aside(bar, enemy, heroes[enemy.chasing])

    def _turn_aside(self, bar: Bar, enemy: Enemy, hero: Hero) -> None:
        dx, dz = bar.way_out(enemy.x, enemy.z, enemy.radius)
        if dx or dz:
            self._horde.nudge(enemy, dx, dz)
            if enemy.gap > self._rules.leads_from:
                self._lead_along(bar, enemy, hero)

    def _lead_along(self, bar: Bar, enemy: Enemy, hero: Hero) -> None:
        """At its own pace, to the nearer way round. The chase has already given it a share of the step."""
        out_x, out_z = bar.offset(enemy.x, enemy.z)
        size, to_x, to_z = sqrt(out_x * out_x + out_z * out_z) or 1.0, hero.x - enemy.x, hero.z - enemy.z
        x, z = out_z / size, -out_x / size
        if out_x * to_x + out_z * to_z < 0:
            chased = (to_x * x + to_z * z) / length(to_x, to_z)
            way = bar.way_round(enemy.x, enemy.z, hero.x, hero.z) * (x * bar.along_x + z * bar.along_z)
            step = (copysign(1.0, way or chased) - chased) * enemy.stride * TURNS
            self._horde.nudge(enemy, x * step, z * step)
