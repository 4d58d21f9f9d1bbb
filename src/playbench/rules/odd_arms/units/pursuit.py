"""Which of several heroes each enemy chases, and which enemy each hero aims at.

Measuring from every enemy to every hero is too dear for each tick, so an enemy thinks again ten times a
second, and at once when a hero falls or gets up.
"""

from math import inf, sqrt
from typing import Final

from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero

TURNS: Final = 6


class Pursuit:
    def __init__(self, seats: int) -> None:
        self.chasers: list[list[Enemy]] = [[] for _ in range(seats)]
        """By seat."""
        self.newcomers: list[Enemy] = []
        self._heroes: list[Hero] = []
        self._wait = 0

    def update(self, enemies: list[Enemy], heroes: list[Hero]) -> None:
        """A hero's own nearest enemy may be chasing another."""
        afresh = not self._wait or heroes != self._heroes
        self._wait = (TURNS if afresh else self._wait) - 1
        if afresh:
            self._heroes, self.chasers = heroes, [[] for _ in self.chasers]
        for hero in heroes:
            enemy = hero.nearest
            if afresh or enemy is None or enemy.hp <= 0:
                hero.nearest, hero.nearest_gap = None, inf
            else:
                dx, dz = hero.x - enemy.x, hero.z - enemy.z
                hero.nearest_gap = sqrt(dx * dx + dz * dz) - enemy.radius
        if afresh or self.newcomers:
            self._share_out(enemies if afresh else self.newcomers, heroes)
            self.newcomers = []

    def remove(self, enemy: Enemy) -> None:
        (self.newcomers if enemy in self.newcomers else self.chasers[enemy.chasing]).remove(enemy)

    def _share_out(self, enemies: list[Enemy], heroes: list[Hero]) -> None:
        for enemy in enemies:
            x, z, radius, least = enemy.x, enemy.z, enemy.radius, inf
            for hero in heroes:
                dx, dz = hero.x - x, hero.z - z
                gap = sqrt(dx * dx + dz * dz) - radius
                if gap < least:
                    enemy.chasing, least = hero.seat, gap
                if gap < hero.nearest_gap:
                    hero.nearest, hero.nearest_gap = enemy, gap
            self.chasers[enemy.chasing].append(enemy)
