"""Orbit weapons circle the hero and hit whatever they pass."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import DT, by_name, ticks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import Piece, Weapon, WeaponType
from playbench.rules.trig import TAU, cos, sin

BASE_DAMAGE = 15.0
BASE_SPIN = 2.7
"""Radians a second."""
BASE_KNOCKBACK = 0.45
HIT_AGAIN_AFTER = 0.5
LUNGES_A_TURN = 1.6


@dataclass(frozen=True, kw_only=True)
class OrbitType(WeaponType):
    radius: float
    lunge: float = 0.0
    """How far each orbiter darts out from its circle, one after another."""


ORBITS = by_name(
    OrbitType(name="sardine", count=3, damage=1.0, speed=1.2, radius=2.9, hit_radius=1.0),
    OrbitType(name="cactus", count=2, damage=1.65, speed=0.78, radius=3.3, hit_radius=1.25, knockback=1.5),
    OrbitType(name="plunger", count=4, damage=0.85, speed=1.5, radius=2.25, hit_radius=0.85),
)


class OrbitWeapon(Weapon):
    def __init__(
        self, design: OrbitType, hero: Hero, horde: Horde, triggers: Triggers, events: list[Event]
    ) -> None:
        super().__init__(design.name, "orbit-hit", hero, horde, triggers, events)
        self.design = design
        self.damage = BASE_DAMAGE * design.damage
        self.knockback = BASE_KNOCKBACK * design.knockback
        self.orbiters = [Piece(self._serial()) for _ in range(design.count)]
        self._angle = 0.0

    def upgrade(self, gain: Upgrade) -> None:
        super().upgrade(gain)
        count = min(len(self.orbiters) + gain.count, gain.most)
        while len(self.orbiters) < count:
            self.orbiters.append(Piece(self._serial()))

    def _refit(self, design: WeaponType) -> None:
        if isinstance(design, OrbitType):
            self.damage *= design.damage / self.design.damage
            self.knockback = BASE_KNOCKBACK * design.knockback
            self.design = design

    def strike(self, tick: int, haste: float) -> None:
        design, hero = self.design, self._hero
        self._angle += BASE_SPIN * design.speed * haste * DT
        again = tick + ticks(HIT_AGAIN_AFTER / haste)
        for place, orbiter in enumerate(self.orbiters):
            angle = self._angle + TAU * place / len(self.orbiters)
            radius = design.radius
            if design.lunge:
                radius += design.lunge * max(0.0, sin(angle * LUNGES_A_TURN))
            orbiter.x = hero.x + sin(angle) * radius
            orbiter.z = hero.z + cos(angle) * radius
            self._cut(orbiter, design.hit_radius, tick, again)
