"""What the three kinds of weapon share: levels, critical hits, and the rhythm of firing."""

from dataclasses import dataclass, field

from playbench.rules.odd_arms.arena.clock import DT
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde, knock_back
from playbench.rules.odd_arms.units.triggers import Moment, Triggers
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.tables import Table
from playbench.rules.trig import atan2

CRIT_EVERY = 9
CRIT_DAMAGE = 1.7
CUT_TURNS = 2
"""A piece looks for enemies every other tick, which is too short a time to jump over one."""


@dataclass(frozen=True, kw_only=True)
class WeaponType(Table):
    """A weapon before upgrades. Damage, speed and knockback multiply the base for its slot."""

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

    def __init__(
        self, name: str, hit: Moment, hero: Hero, horde: Horde, triggers: Triggers, events: list[Event]
    ) -> None:
        self.name = name
        self.evolution = ""
        self.level = 1
        self.hits = 0
        self.launched = 0
        self._wait = 0.0
        self._hero = hero
        self._horde = horde
        self._hit_moment = hit
        self._triggers = triggers
        self._events = events

    def upgrade(self, gain: Upgrade) -> None:
        self.level += 1
        self.damage *= 1 + gain.damage

    def evolve(self, name: str, design: WeaponType) -> None:
        self.evolution = name
        self._refit(design)

    def _refit(self, design: WeaponType) -> None:
        """Takes a new design, and keeps what upgrades have added to the old one."""
        raise NotImplementedError

    def strike(self, tick: int, haste: float) -> None:
        raise NotImplementedError

    def _hit(self, enemy: Enemy, piece: Piece, share: float = 1.0) -> None:
        self.hits += 1
        crit = self.hits % CRIT_EVERY == 0
        source = piece.extra or self.evolution or self.name
        self._horde.hurt(enemy, share * self.damage * (CRIT_DAMAGE if crit else 1), source, crit)
        knock_back(enemy, self._hero.x, self._hero.z, share * self.knockback)
        if self._hit_moment in self._triggers.wanted:
            self._triggers.give(self._hit_moment, enemy.x, enemy.z, enemy)
        if crit:
            self._triggers.give("crit", enemy.x, enemy.z, enemy)

    def _cut(self, piece: Piece, radius: float, tick: int, again: int) -> None:
        """Hits each enemy that the piece touches, and then spares it until the tick `again`."""
        if (tick + piece.serial) % CUT_TURNS:
            return
        for enemy in self._horde.touching(piece.x, piece.z, radius):
            if piece.spares.get(enemy.serial, 0) <= tick:
                piece.spares[enemy.serial] = again
                self._hit(enemy, piece)

    def _due_target(self, interval: float, reach: float, haste: float) -> Enemy | None:
        """The target, if an enemy is within reach and the weapon is ready. Then the wait starts anew."""
        if self._wait > 0:
            self._wait -= DT * haste
        if self._wait > 0 or self._horde.nearest_gap > reach:
            return None
        self._wait += interval
        return self._target()

    def _target(self) -> Enemy | None:
        return self._horde.nearest

    def _bearing(self, enemy: Enemy) -> float:
        return atan2(enemy.x - self._hero.x, enemy.z - self._hero.z)

    def _serial(self) -> int:
        self.launched += 1
        return self.launched


def from_middle(place: int, count: int) -> float:
    """Spreads places evenly about zero: -1, 0, 1 for three, and -0.5, 0.5 for two."""
    return place - (count - 1) / 2
