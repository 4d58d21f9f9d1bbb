"""Orbit weapons circle the hero and hit whatever they pass."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import DT, ticks
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import CUT_TURNS, Piece, Weapon, WeaponRules, WeaponType
from playbench.rules.trig import TAU, cos, sin


@dataclass(frozen=True, kw_only=True)
class OrbitType(WeaponType):
    radius: float
    lunge: float = 0.0
    """How far each orbiter darts out from its circle, one after another."""


class OrbitWeapon(Weapon):
    def __init__(self, orbit: OrbitType, rules: WeaponRules, hero: Hero, horde: Horde) -> None:
        super().__init__(orbit.name, "orbit-hit", rules, hero, horde)
        self.type = orbit
        self.damage = rules.orbit_damage * orbit.damage
        self.knockback = rules.orbit_knockback * orbit.knockback
        self.orbiters = [Piece(self._new_serial()) for _ in range(orbit.count)]
        self.angle = 0.0

    def upgrade(self, gain: Upgrade) -> None:
        super().upgrade(gain)
        count = min(len(self.orbiters) + gain.count, gain.most)
        while len(self.orbiters) < count:
            self.orbiters.append(Piece(self._new_serial()))

    def _change_type(self, new: WeaponType) -> None:
        if isinstance(new, OrbitType):
            self.damage *= new.damage / self.type.damage
            self.knockback = self._rules.orbit_knockback * new.knockback
            self.type = new

    def update(self, tick: int, haste: float) -> None:
        orbit, rules, hero, count = self.type, self._rules, self._hero, len(self.orbiters)
        self.angle += rules.orbit_spin * orbit.speed * haste * DT
        again = tick + ticks(rules.orbit_hits_every / haste)
        for place, orbiter in enumerate(self.orbiters):
            angle = self.angle + TAU * place / count
            radius = orbit.radius
            if orbit.lunge:
                radius += orbit.lunge * max(0.0, sin(angle * rules.lunges_a_turn))
            orbiter.x = hero.x + sin(angle) * radius
            orbiter.z = hero.z + cos(angle) * radius
            if (tick + orbiter.serial) % CUT_TURNS == 0:
                self._cut(orbiter, orbit.hit_radius, tick, again)
