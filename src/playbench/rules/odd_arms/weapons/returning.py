"""Returning weapons are thrown at the nearest enemy, cut through all in their way, and come home."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import DT, by_name, ticks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import Piece, Weapon, WeaponType, from_middle
from playbench.rules.trig import clamp, cos, length, sin

BASE_DAMAGE = 18.0
BASE_SPEED = 10.0
"""The mean over a flight. A blade starts fast and slows to turn."""
BASE_KNOCKBACK = 0.6
HIT_AGAIN_AFTER = 0.4
SHORTEST_THROW = 3.0
ROAMS_WITHIN = 7.0
SHORTEST_HOP = 1.5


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


RETURNINGS = by_name(
    ReturningType(
        name="banana",
        count=2,
        damage=1.0,
        speed=1.25,
        hit_radius=0.9,
        range=7.5,
        interval=1.2,
        fan=0.16,
        curl=1.6,
    ),
    ReturningType(
        name="pizza", count=1, damage=1.5, speed=0.82, hit_radius=1.65, range=8.0, interval=2.2, knockback=2.2
    ),
    ReturningType(
        name="croissant", count=3, damage=0.75, speed=1.45, hit_radius=0.7, range=6.4, interval=1.3, fan=0.5
    ),
    ReturningType(
        name="boomerang", count=1, damage=1.15, speed=1.6, hit_radius=0.95, range=13.0, interval=1.1, curl=0.6
    ),
    ReturningType(
        name="donut-disc",
        count=1,
        damage=1.5,
        speed=0.9,
        hit_radius=1.3,
        range=7.0,
        interval=1.5,
        knockback=0.2,
        linger=1.3,
    ),
)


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
    prey: Enemy | None = None


class ReturningWeapon(Weapon):
    def __init__(
        self, design: ReturningType, hero: Hero, horde: Horde, triggers: Triggers, events: list[Event]
    ) -> None:
        super().__init__(design.name, "returning-hit", hero, horde, triggers, events)
        self.design = design
        self.damage = BASE_DAMAGE * design.damage
        self.knockback = BASE_KNOCKBACK * design.knockback
        self.speed = BASE_SPEED * design.speed
        self.range = design.range
        self.interval = design.interval
        self.blades: list[Blade] = []

    def upgrade(self, gain: Upgrade) -> None:
        super().upgrade(gain)
        self.range *= 1 + gain.range
        self.speed *= 1 + gain.speed
        self.interval /= 1 + gain.speed

    def _refit(self, design: WeaponType) -> None:
        if isinstance(design, ReturningType):
            self.damage *= design.damage / self.design.damage
            self.interval *= design.interval / self.design.interval
            self.knockback = BASE_KNOCKBACK * design.knockback
            self.design = design
            self.blades = []

    def strike(self, tick: int, haste: float) -> None:
        if target := self._due_target(self.interval, self.range + self.design.hit_radius, haste):
            self.throw(target)
        self.blades = [blade for blade in self.blades if self._fly(blade)]
        again = tick + ticks(HIT_AGAIN_AFTER)
        for blade in self.blades:
            self._cut(blade, self.design.hit_radius, tick, again)

    def throw(self, target: Enemy, extra: str = "") -> None:
        design, hero = self.design, self._hero
        reach = clamp(self._horde.nearest_gap, SHORTEST_THROW, self.range) if design.linger else self.range
        for place in range(design.count):
            serial = self._serial()
            self.blades.append(
                Blade(
                    serial,
                    extra=extra,
                    leads=place == 0,
                    from_x=hero.x,
                    from_z=hero.z,
                    bearing=self._bearing(target) + design.fan * from_middle(place, design.count),
                    # A pair curls apart, and a lone blade takes each side in turn.
                    curl=-design.curl if serial % 2 else design.curl,
                    reach=reach,
                    leg=reach / self.speed,
                )
            )
        self._events.append({"kind": "throw"})

    def _fly(self, blade: Blade) -> bool:
        """Moves a blade along its loop. False once it is home."""
        blade.age += DT
        out = min(blade.age / blade.leg, 1.0)
        home = max(blade.age - blade.leg - self.design.linger, 0.0) / blade.leg
        if home >= 1:
            if blade.leads and not blade.extra:
                self._triggers.give("catch", blade.x, blade.z)
            return False
        flown = (out + home) / 2
        distance = blade.reach * 4 * flown * (1 - flown)
        angle = blade.bearing + blade.curl * flown * flown
        # On the way home the loop's foot slides from where the hero stood to where they are now.
        blade.x = blade.from_x + (self._hero.x - blade.from_x) * home + sin(angle) * distance
        blade.z = blade.from_z + (self._hero.z - blade.from_z) * home + cos(angle) * distance
        blade.x += blade.roamed_x * (1 - home)
        blade.z += blade.roamed_z * (1 - home)
        if out == 1 and not blade.turned:
            blade.turned = True
            self._triggers.give("turn", blade.x, blade.z)
        if out == 1 and not home and self.design.roam:
            self._roam(blade)
        return True

    def _roam(self, blade: Blade) -> None:
        self._triggers.give("hover", blade.x, blade.z)
        prey = blade.prey
        if prey is None:
            if (ticks(blade.age) + blade.serial) % 6 == 0:
                under = [
                    it.serial for it in self._horde.touching(blade.x, blade.z, SHORTEST_HOP) if not it.boss
                ]
                blade.prey = self._horde.closest(blade.x, blade.z, ROAMS_WITHIN, under)
            return
        dx, dz, stride = prey.x - blade.x, prey.z - blade.z, self.design.roam * DT
        if (distance := length(dx, dz)) > stride:
            blade.roamed_x += dx * stride / distance
            blade.roamed_z += dz * stride / distance
        else:
            blade.prey = None
            self._triggers.give("landing", blade.x, blade.z, prey)
