"""Returning weapons are thrown at the nearest enemy, cut through all in their way, and come home."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT, ticks
from playbench.rules.odd_arms.arena.shapes import from_middle
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import CUT_TURNS, Piece, Weapon, WeaponRules, WeaponType
from playbench.rules.trig import clamp, cos, length, sin

ROAM_TURNS: Final = 6


@dataclass(frozen=True, kw_only=True)
class ReturningType(WeaponType):
    range: float
    interval: float
    fan: float = 0.0
    """Radians between neighbours as they leave the hand."""
    curl: float = 0.0
    """Radians that a blade swings outwards over its flight."""
    linger: float = 0.0
    """Seconds spent at the turn. A blade that lingers stops at its target instead of at full range."""
    roam: float = 0.0
    """The speed at which a lingering blade goes from one enemy to the next."""


@dataclass(slots=True, eq=False)
class Blade(Piece):
    from_x: float = 0.0
    from_z: float = 0.0
    bearing: float = 0.0
    curl: float = 0.0
    reach: float = 0.0
    leg: float = 0.0
    """Seconds that the way out takes, and the way home."""
    age: float = 0.0
    turned: bool = False
    leads: bool = False
    """The first of its throw."""
    roamed_x: float = 0.0
    roamed_z: float = 0.0
    target: Enemy | None = None


class ReturningWeapon(Weapon):
    def __init__(self, returning: ReturningType, rules: WeaponRules, hero: Hero, horde: Horde) -> None:
        super().__init__(returning.name, "returning-hit", rules, hero, horde)
        self.type = returning
        self.damage = rules.blade_damage * returning.damage
        self.knockback = rules.blade_knockback * returning.knockback
        self.speed = rules.blade_speed * returning.speed
        self.range = returning.range
        self.interval = returning.interval
        self.blades: list[Blade] = []
        self._spares_for = ticks(rules.blade_hits_every)

    def upgrade(self, gain: Upgrade) -> None:
        super().upgrade(gain)
        self.range *= 1 + gain.range
        self.speed *= 1 + gain.speed
        self.interval /= 1 + gain.speed

    def _change_type(self, new: WeaponType) -> None:
        if isinstance(new, ReturningType):
            self.damage *= new.damage / self.type.damage
            self.interval *= new.interval / self.type.interval
            self.knockback = self._rules.blade_knockback * new.knockback
            self.type = new
            self.blades = []

    def update(self, tick: int, haste: float) -> None:
        radius = self.type.hit_radius
        if target := self._due_target(self.interval, self.range + radius, haste):
            self.throw(target)
        if self.blades:
            self.blades = [blade for blade in self.blades if self._fly(blade)]
        for blade in self.blades:
            if (tick + blade.serial) % CUT_TURNS == 0:
                self._cut(blade, radius, tick, tick + self._spares_for)

    def throw(self, target: Enemy, extra: str = "") -> None:
        it, hero = self.type, self._hero
        reach = clamp(hero.nearest_gap, self._rules.shortest_throw, self.range) if it.linger else self.range
        for place in range(it.count):
            serial = self._new_serial()
            self.blades.append(
                Blade(
                    serial,
                    extra=extra,
                    leads=place == 0,
                    from_x=hero.x,
                    from_z=hero.z,
                    bearing=self._bearing(target) + it.fan * from_middle(place, it.count),
                    # A pair curls apart, and a lone blade takes each side in turn.
                    curl=-it.curl if serial % 2 else it.curl,
                    reach=reach,
                    leg=reach / self.speed,
                )
            )
        hero.report({"kind": "throw"})

    def _fly(self, blade: Blade) -> bool:
        """Moves a blade along its loop. False once it is home."""
        hero = self._hero
        blade.age += DT
        out, home = blade.age / blade.leg, 0.0
        if out >= 1:
            out, home = 1.0, max(blade.age - blade.leg - self.type.linger, 0.0) / blade.leg
        if home >= 1:
            if blade.leads and not blade.extra:
                hero.triggers.fire("catch", blade.x, blade.z)
            return False
        flown = (out + home) / 2
        distance = blade.reach * 4 * flown * (1 - flown)
        angle = blade.bearing + blade.curl * flown * flown
        # On the way home the loop's foot slides from where the hero stood to where they are now.
        blade.x = blade.from_x + (hero.x - blade.from_x) * home + sin(angle) * distance
        blade.z = blade.from_z + (hero.z - blade.from_z) * home + cos(angle) * distance
        blade.x += blade.roamed_x * (1 - home)
        blade.z += blade.roamed_z * (1 - home)
        if out == 1 and not blade.turned:
            blade.turned = True
            hero.triggers.fire("turn", blade.x, blade.z)
        if out == 1 and not home and self.type.roam:
            self._roam(blade)
        return True

    def _roam(self, blade: Blade) -> None:
        triggers, target = self._hero.triggers, blade.target
        triggers.fire("hover", blade.x, blade.z)
        if target is None:
            if (ticks(blade.age) + blade.serial) % ROAM_TURNS == 0:
                blade.target = self._next_stop(blade)
            return
        dx, dz, stride = target.x - blade.x, target.z - blade.z, self.type.roam * DT
        if (distance := length(dx, dz)) > stride:
            blade.roamed_x += dx * stride / distance
            blade.roamed_z += dz * stride / distance
        else:
            blade.target = None
            triggers.fire("landing", blade.x, blade.z, target)

    def _next_stop(self, blade: Blade) -> Enemy | None:
        under = self._horde.touching(blade.x, blade.z, self._rules.shortest_hop)
        spared = [enemy.serial for enemy in under if not enemy.boss]
        return self._horde.closest(blade.x, blade.z, self._rules.roams_within, spared)
