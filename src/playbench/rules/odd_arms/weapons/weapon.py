"""What the three kinds of weapon share: levels, critical hits, and the rhythm of firing."""

from dataclasses import dataclass, field
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT
from playbench.rules.odd_arms.arena.work import MAKE
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.triggers import Moment
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.tables import Table, within
from playbench.rules.trig import atan2

CUT_TURNS: Final = 2
"""A piece looks for enemies every other tick, which is too short a time to jump over one."""


@dataclass(frozen=True, kw_only=True)
class WeaponRules(Table):
    """A weapon's own damage, speed and knockback multiply these."""

    crit_every: int = within(1)
    crit_damage: float

    orbit_damage: float
    orbit_spin: float
    """Radians a second."""
    orbit_knockback: float
    orbit_hits_every: float
    lunges_a_turn: float

    blade_damage: float
    blade_speed: float = within(0.1)
    """The mean over a flight. A blade starts fast and slows to turn."""
    blade_knockback: float
    blade_hits_every: float
    shortest_throw: float = within(0.1)
    roams_within: float
    shortest_hop: float

    shot_damage: float
    shot_speed: float
    shot_knockback: float
    muzzle: float
    too_close: float
    """An enemy this near is shot at before a boss."""
    boss_margin: float
    """A boss is shot at once it is this far inside the range."""


@dataclass(frozen=True, kw_only=True)
class WeaponType(Table):
    """A weapon before upgrades."""

    name: str
    count: int
    damage: float
    speed: float
    hit_radius: float
    knockback: float = 1.0


@dataclass(slots=True, eq=False)
class Piece:
    """An orbiter, a blade or a shot."""

    serial: int
    x: float = 0.0
    z: float = 0.0
    spares: dict[int, int] = field(default_factory=dict)
    """The enemies that it has hit, by serial, each with the tick from which it may be hit again."""
    extra: str = ""
    """The perk that added it, if one did. That takes the credit for it, and it sets off no further extras."""


class Weapon:
    damage: float
    knockback: float

    def __init__(self, name: str, hit: Moment, rules: WeaponRules, hero: Hero, horde: Horde) -> None:
        self.name = name
        self.evolution = ""
        self.level = 1
        self.hits = 0
        self.launched = 0
        self.wait = 0.0
        self._hit_moment = hit
        self._rules = rules
        self._hero = hero
        self._horde = horde

    def upgrade(self, gain: Upgrade) -> None:
        self.level += 1
        self.damage *= 1 + gain.damage

    def evolve(self, name: str, becomes: WeaponType) -> None:
        self.evolution = name
        self._change_type(becomes)

    def _change_type(self, new: WeaponType) -> None:
        """Keeps what upgrades have added to the old one."""
        raise NotImplementedError

    def update(self, tick: int, haste: float) -> None:
        raise NotImplementedError

    def _hit(self, enemy: Enemy, piece: Piece, share: float = 1.0) -> None:
        hero, triggers = self._hero, self._hero.triggers
        self.hits += 1
        crit = self.hits % self._rules.crit_every == 0
        damage = share * self.damage * (self._rules.crit_damage if crit else 1)
        self._horde.hurt(enemy, damage, piece.extra or self.evolution or self.name, hero.seat, crit)
        self._horde.knock_back(enemy, hero.x, hero.z, share * self.knockback)
        if self._hit_moment in triggers.wanted:
            triggers.fire(self._hit_moment, enemy.x, enemy.z, enemy)
        if crit:
            triggers.fire("crit", enemy.x, enemy.z, enemy)

    def _cut(self, piece: Piece, radius: float, tick: int, again: int) -> None:
        """Hits each enemy that the piece touches, and then spares it until the tick `again`."""
        for enemy in self._horde.touching(piece.x, piece.z, radius):
            if piece.spares.get(enemy.serial, 0) <= tick:
                piece.spares[enemy.serial] = again
                self._hit(enemy, piece)

    def _due_target(self, interval: float, reach: float, haste: float) -> Enemy | None:
        """The target, if an enemy is within reach and the weapon is ready. Then the wait starts anew."""
        if self.wait > 0:
            self.wait -= DT * haste
        if self.wait > 0 or self._hero.nearest_gap > reach:
            return None
        self.wait += interval
        return self._target()

    def _target(self) -> Enemy | None:
        return self._hero.nearest

    def _bearing(self, enemy: Enemy) -> float:
        return atan2(enemy.x - self._hero.x, enemy.z - self._hero.z)

    def _new_serial(self) -> int:
        self._horde.work.spend(MAKE, "shots")
        self.launched += 1
        return self.launched
