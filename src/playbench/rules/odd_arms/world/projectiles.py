"""All that flies or rolls at the heroes: enemies' shots, and what the desk sets going."""

from dataclasses import dataclass
from typing import Final, Literal

from playbench.rules.odd_arms.arena.clock import DT, ticks
from playbench.rules.odd_arms.arena.shapes import Bar
from playbench.rules.odd_arms.arena.work import MAKE
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.world.desk import Desk
from playbench.rules.tables import Table
from playbench.rules.trig import atan2, cos, length, sin

TURNS: Final = 3


@dataclass(frozen=True, kw_only=True)
class ProjectileType(Table):
    name: str
    radius: float
    speed: float
    damage: int
    slot: str = ""
    length: float = 0.0
    crush: float = 0.0
    """Its damage to each enemy that it meets."""
    at_obstacles: Literal["stops", "bounces", "passes"] = "stops"


class Projectile(Bar):
    def __init__(self, serial: int, kind: int, of: ProjectileType, x: float, z: float, angle: float) -> None:
        super().__init__(of.name, x, z, angle, of.length, of.radius)
        self.serial = serial
        self.kind = kind
        self.type = of
        self.stride = of.speed * DT
        self.begins = self.ends = 0
        self.crushed: list[int] = []

    def bounce_off(self, bar: Bar) -> None:
        x, z = bar.offset(self.x, self.z)
        distance = length(x, z) or 1.0
        inwards = 2 * min(0.0, self.along_x * x + self.along_z * z) / distance / distance
        self.angle = atan2(self.along_x - x * inwards, self.along_z - z * inwards)
        self.along_x, self.along_z = sin(self.angle), cos(self.angle)


class Projectiles:
    def __init__(self, types: dict[str, ProjectileType], desk: Desk, horde: Horde) -> None:
        self.types = types
        self.moving: list[Projectile] = []
        self.launched = 0
        self._desk = desk
        self._horde = horde

    def shown(self, tick: int) -> list[Projectile]:
        return [it for it in self.moving if it.begins <= tick]

    def launch(self, name: str, x: float, z: float, angle: float, begins: int, seconds: float) -> None:
        self._horde.work.spend(MAKE, "projectiles")
        self.launched += 1
        it = Projectile(self.launched, list(self.types).index(name), self.types[name], x, z, angle)
        it.begins, it.ends = begins, begins + max(1, ticks(seconds))
        self.moving.append(it)

    def update(self, tick: int, heroes: list[Hero]) -> None:
        if self.moving:
            self.moving = [it for it in self.moving if it.begins > tick or self._fly(it, tick, heroes)]

    def _fly(self, it: Projectile, tick: int, heroes: list[Hero]) -> bool:
        """False once it is spent."""
        it.x += it.along_x * it.stride
        it.z += it.along_z * it.stride
        for hero in heroes:
            graze = hero.body.graze
            reach = it.half + it.radius + graze
            if -reach < hero.x - it.x < reach and it.gap(hero.x, hero.z) < graze:
                hero.threaten(it.type.damage)
                if it.type.at_obstacles == "stops":
                    it.ends = tick
        if (tick + it.serial) % TURNS == 0:
            self._collide(it, tick)
        return it.ends > tick

    def _collide(self, it: Projectile, tick: int) -> None:
        crush, at_obstacles = it.type.crush, it.type.at_obstacles
        if crush:
            nose_x, nose_z = it.x + it.along_x * it.half, it.z + it.along_z * it.half
            for enemy in self._horde.touching(nose_x, nose_z, it.radius):
                if enemy.serial not in it.crushed:
                    it.crushed.append(enemy.serial)
                    self._horde.crush(enemy, crush)
        if at_obstacles != "passes" and (bar := self._desk.bar_at(it.x, it.z, it.radius)):
            if at_obstacles == "stops":
                it.ends = tick
            else:
                it.bounce_off(bar)
