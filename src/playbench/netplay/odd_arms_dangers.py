"""Draws what may hurt one's own hero as it will be at that hero's tick, so that a dodge is what it looks."""

from typing import Any

from playbench.rules.odd_arms.protocol.arrays import ENEMY_ROW, PROJECTILE_ROW
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.world.projectiles import Projectile
from playbench.rules.odd_arms.world.world import World
from playbench.rules.trig import length

NEAR = 7.0
"""An enemy that is further off is drawn where the room has it."""
EASING = 0.15
"""The share of the way to its new place that an enemy goes in a tick."""
UNSEEN = 0.01
X, Z = ENEMY_ROW.fields.index("x"), ENEMY_ROW.fields.index("z")
"""A projectile's row begins alike."""


class DangersAhead:
    def __init__(self, world: World) -> None:
        self.lead = 0
        """Ticks by which the hero is ahead of the world."""
        self._world = world
        self._steps: dict[int, tuple[float, float]] = {}
        """By serial: how far ahead each enemy is drawn."""

    def update(self, hero: Hero, lead: int, elapsed: int) -> None:
        """`hero` is the one that is ahead."""
        self.lead, before, self._steps = lead, self._steps, {}
        share = min(1.0, EASING * elapsed)
        for enemy in self._world.horde.enemies:
            is_near = enemy.gap < NEAR and enemy.chasing == hero.seat
            if is_near or enemy.serial in before:
                x, z = before.get(enemy.serial, (0.0, 0.0))
                to_x, to_z = self._walk_of(enemy, hero) if is_near else (0.0, 0.0)
                if is_near or length(x, z) > UNSEEN:
                    self._steps[enemy.serial] = x + (to_x - x) * share, z + (to_z - z) * share

    def step_of(self, serial: int) -> tuple[float, float]:
        return self._steps.get(serial, (0.0, 0.0))

    def place_of(self, projectile: Projectile) -> tuple[float, float]:
        """It leaves from where it was launched, and catches up."""
        ticks = min(self.lead, self._world.tick - projectile.begins) if projectile.type.damage else 0
        way = projectile.stride * ticks
        return projectile.x + projectile.along_x * way, projectile.z + projectile.along_z * way

    def draw(self, state: Any, arrays: Any) -> None:
        world, enemies, projectiles = self._world, arrays["enemies"], arrays["projectiles"]
        for warning, hazard in zip(state["warnings"], world.hazards.shown(world.tick), strict=True):
            warning["progress"] = hazard.progress(world.tick + self.lead)
        for index, projectile in enumerate(world.projectiles.shown(world.tick)):
            row = index * len(PROJECTILE_ROW.fields)
            projectiles[row + X], projectiles[row + Z] = self.place_of(projectile)
        for index, enemy in enumerate(world.horde.enemies):
            if step := self._steps.get(enemy.serial):
                row = index * len(ENEMY_ROW.fields)
                enemies[row + X], enemies[row + Z] = enemy.x + step[0], enemy.z + step[1]

    def _walk_of(self, enemy: Enemy, hero: Hero) -> tuple[float, float]:
        """Towards where the hero is halfway through the lead."""
        true = self._world.heroes[hero.seat]
        dx, dz = (true.x + hero.x) / 2 - enemy.x, (true.z + hero.z) / 2 - enemy.z
        distance = length(dx, dz) or 1.0
        room = max(0.0, distance - enemy.radius - self._world.horde.rules.standoff)
        share = min(enemy.stride * self.lead, room) / distance
        return dx * share, dz * share
