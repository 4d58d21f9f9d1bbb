"""Orbit weapons circle the hero and hit whatever they pass."""

from dataclasses import dataclass

from playbench.rules.game import Event
from playbench.rules.odd_arms.arena import DT, ticks
from playbench.rules.odd_arms.hero import Hero
from playbench.rules.odd_arms.horde import Horde
from playbench.rules.odd_arms.upgrades import ORBIT_OVERLOAD
from playbench.rules.odd_arms.weapon import Design, Piece, Weapon
from playbench.rules.trig import TAU, cos, sin

BASE_DAMAGE = 15.0
BASE_SPIN = 2.7
"""Radians a second."""
BASE_KNOCKBACK = 0.45
HIT_AGAIN_AFTER = 0.5


@dataclass(frozen=True)
class Orbit(Design):
    radius: float


ORBITS = {
    "sardine": Orbit(3, 1.0, 1.2, radius=2.9, hit_radius=1.0),
    "cactus": Orbit(2, 1.65, 0.78, radius=3.3, hit_radius=1.25, knockback=1.5),
    "plunger": Orbit(4, 0.85, 1.5, radius=2.25, hit_radius=0.85),
}


class OrbitWeapon(Weapon):
    def __init__(self, name: str, hero: Hero, horde: Horde, events: list[Event]) -> None:
        super().__init__(name, hero, horde, events)
        self.design = design = ORBITS[name]
        self.damage = BASE_DAMAGE * design.damage
        self.knockback = BASE_KNOCKBACK * design.knockback
        self.orbiters = [Piece(self._serial()) for _ in range(design.count)]
        self._angle = 0.0

    def upgrade(self) -> None:
        self.level += 1
        self.damage *= 1 + ORBIT_OVERLOAD["damage"]
        count = min(len(self.orbiters) + ORBIT_OVERLOAD["count"], ORBIT_OVERLOAD["most"])
        while len(self.orbiters) < count:
            self.orbiters.append(Piece(self._serial()))

    def strike(self, tick: int, haste: float) -> None:
        design, hero = self.design, self._hero
        self._angle += BASE_SPIN * design.speed * haste * DT
        again = tick + ticks(HIT_AGAIN_AFTER / haste)
        for place, orbiter in enumerate(self.orbiters):
            angle = self._angle + TAU * place / len(self.orbiters)
            orbiter.x = hero.x + sin(angle) * design.radius
            orbiter.z = hero.z + cos(angle) * design.radius
            self._cut(orbiter, design.hit_radius, tick, again)
