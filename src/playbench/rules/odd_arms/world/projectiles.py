"""All that flies or rolls at the hero: enemies' shots, and what the desk sets going."""

from dataclasses import dataclass
from typing import Final, Literal

from playbench.rules.odd_arms.arena.clock import DT, by_name, ticks
from playbench.rules.odd_arms.arena.shapes import Bar
from playbench.rules.odd_arms.units.hero import HERO_RADIUS, Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.world.desk import Desk
from playbench.rules.odd_arms.world.hazards import DESK
from playbench.rules.tables import Table
from playbench.rules.trig import atan2, cos, length, sin

TURNS: Final = 3
GRAZE: Final = HERO_RADIUS / 2
"""A shot must do more than brush the hero."""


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


MISSILES = by_name(
    ProjectileType(name="cork", radius=0.35, speed=10.0, damage=10),
    ProjectileType(name="ball", radius=0.5, speed=7.0, damage=12),
    ProjectileType(name="dust", radius=0.65, speed=8.0, damage=12),
    ProjectileType(
        name="marble",
        slot="desk:marble",
        radius=0.8,
        speed=9.0,
        damage=12,
        crush=90.0,
        at_obstacles="bounces",
    ),
    ProjectileType(
        name="train",
        slot="prop:train",
        radius=1.7,
        length=16.0,
        speed=26.0,
        damage=30,
        crush=500.0,
        at_obstacles="passes",
    ),
    ProjectileType(
        name="paper-plane",
        slot="desk:paper-plane",
        radius=1.0,
        speed=26.0,
        damage=14,
        crush=120.0,
        at_obstacles="passes",
    ),
    ProjectileType(name="domino", slot="desk:domino", radius=0.7, speed=0.0, damage=0, at_obstacles="passes"),
)


class Projectile(Bar):
    def __init__(
        self, serial: int, kind: int, missile: ProjectileType, x: float, z: float, angle: float
    ) -> None:
        super().__init__(missile.name, x, z, angle, missile.length, missile.radius)
        self.serial = serial
        self.kind = kind
        self.missile = missile
        self.stride = missile.speed * DT
        self.begins = self.ends = 0
        self.crushed: list[int] = []


class Projectiles:
    def __init__(self, missiles: dict[str, ProjectileType], desk: Desk, horde: Horde) -> None:
        self.missiles = missiles
        self.moving: list[Projectile] = []
        self._launched = 0
        self._desk = desk
        self._horde = horde

    def shown(self, tick: int) -> list[Projectile]:
        return [projectile for projectile in self.moving if projectile.begins <= tick]

    def launch(self, name: str, x: float, z: float, angle: float, begins: int, seconds: float) -> None:
        self._launched += 1
        projectile = Projectile(
            self._launched, list(self.missiles).index(name), self.missiles[name], x, z, angle
        )
        projectile.begins, projectile.ends = begins, begins + max(1, ticks(seconds))
        self.moving.append(projectile)

    def fly(self, tick: int, hero: Hero) -> int:
        """Returns the damage of the worst that hits the hero on this tick, or 0."""
        damage = 0
        for projectile in self.moving[:]:
            if projectile.begins > tick:
                continue
            projectile.x += projectile.along_x * projectile.stride
            projectile.z += projectile.along_z * projectile.stride
            reach = projectile.half + projectile.radius + GRAZE
            if -reach < hero.x - projectile.x < reach and projectile.gap(hero.x, hero.z) < GRAZE:
                damage = max(damage, projectile.missile.damage)
                if projectile.missile.at_obstacles == "stops":
                    projectile.ends = tick
            if (tick + projectile.serial) % TURNS == 0:
                self._meet(projectile, tick)
            if projectile.ends <= tick:
                self.moving.remove(projectile)
        return damage

    def _meet(self, projectile: Projectile, tick: int) -> None:
        missile = projectile.missile
        if missile.crush:
            nose_x, nose_z = (
                projectile.x + projectile.along_x * projectile.half,
                projectile.z + projectile.along_z * projectile.half,
            )
            for enemy in self._horde.touching(nose_x, nose_z, projectile.radius):
                if enemy.serial not in projectile.crushed:
                    projectile.crushed.append(enemy.serial)
                    self._horde.hurt(enemy, missile.crush, DESK)
        if missile.at_obstacles != "passes" and (
            bar := self._desk.bar_at(projectile.x, projectile.z, projectile.radius)
        ):
            if missile.at_obstacles == "stops":
                projectile.ends = tick
            else:
                _bounce(projectile, bar)


def _bounce(projectile: Projectile, bar: Bar) -> None:
    x, z = bar.offset(projectile.x, projectile.z)
    distance = length(x, z) or 1.0
    inwards = 2 * min(0.0, projectile.along_x * x + projectile.along_z * z) / distance / distance
    projectile.angle = atan2(projectile.along_x - x * inwards, projectile.along_z - z * inwards)
    projectile.along_x, projectile.along_z = sin(projectile.angle), cos(projectile.angle)
