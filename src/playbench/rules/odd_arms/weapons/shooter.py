"""Shooters fire at a boss in range, or else the nearest enemy. A shot bursts, or pierces all it meets."""

from dataclasses import dataclass

from playbench.rules.odd_arms.arena.clock import DT, LAST_SECOND, by_name, ticks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import CUT_TURNS, Piece, Weapon, WeaponType, from_middle
from playbench.rules.trig import TAU, atan2, cos, length, sin

BASE_DAMAGE = 11.0
BASE_SPEED = 16.0
BASE_KNOCKBACK = 0.3
MUZZLE = 0.8
TOO_CLOSE = 2.0
NEVER = ticks(LAST_SECOND) + 1


@dataclass(frozen=True, kw_only=True)
class ShooterType(WeaponType):
    range: float
    interval: float
    fan: float
    """Radians between neighbouring shots."""
    splash: float = 0.0
    """The radius of the burst. A shot without one pierces."""
    homing: float = 0.0
    """How hard a shot turns to its target, a second."""
    drag: float = 0.0
    """The share of its speed that a shot has lost when it reaches full range."""
    all_round: bool = False


SHOOTERS = by_name(
    ShooterType(
        name="duck",
        count=1,
        damage=0.72,
        speed=0.85,
        hit_radius=0.4,
        range=14.0,
        interval=0.42,
        fan=0.8,
        splash=2.0,
        homing=9.0,
    ),
    ShooterType(
        name="toaster", count=3, damage=0.7, speed=1.3, hit_radius=0.45, range=10.0, interval=0.62, fan=0.2
    ),
    ShooterType(
        name="teapot",
        count=2,
        damage=0.75,
        speed=0.55,
        hit_radius=0.5,
        range=9.0,
        interval=0.8,
        fan=0.28,
        knockback=2.2,
        splash=2.8,
    ),
    ShooterType(
        name="bubble-gun",
        count=2,
        damage=0.45,
        speed=0.8,
        hit_radius=0.6,
        range=8.0,
        interval=0.3,
        fan=0.22,
        knockback=0.6,
        drag=0.8,
    ),
)


@dataclass(slots=True, eq=False)
class Shot(Piece):
    heading_x: float = 0.0
    heading_z: float = 0.0
    flown: float = 0.0
    target: Enemy | None = None
    share: float = 1.0


class ShooterWeapon(Weapon):
    def __init__(
        self, design: ShooterType, hero: Hero, horde: Horde, triggers: Triggers, events: list[Event]
    ) -> None:
        super().__init__(design.name, "shooter-hit", hero, horde, triggers, events)
        self.design = design
        self.damage = BASE_DAMAGE * design.damage
        self.knockback = BASE_KNOCKBACK * design.knockback
        self.count = design.count
        self._added_damage = 1.0
        self.interval = design.interval
        self.shots: list[Shot] = []

    @property
    def aim(self) -> float:
        target = self._target()
        return self._bearing(target) if target else self._hero.facing

    def _target(self) -> Enemy | None:
        """An enemy about to bite comes before a boss."""
        if self._horde.nearest_gap > TOO_CLOSE:
            for boss in self._horde.bosses:
                if boss.gap < self.design.range - 1:
                    return boss
        return self._horde.nearest

    def upgrade(self, gain: Upgrade) -> None:
        super().upgrade(gain)
        self.interval /= 1 + gain.rate
        self.count += gain.count
        self._added_damage = gain.added_damage

    def _refit(self, design: WeaponType) -> None:
        if isinstance(design, ShooterType):
            self.damage *= design.damage / self.design.damage
            self.interval *= design.interval / self.design.interval
            self.count += design.count - self.design.count
            self.knockback = BASE_KNOCKBACK * design.knockback
            self.design = design

    def strike(self, tick: int, haste: float) -> None:
        if target := self._due_target(self.interval, self.design.range, haste):
            self.fire(self._bearing(target), target)
            self._events.append({"kind": "shoot"})
            self._triggers.give("shoot", self._hero.x, self._hero.z)
        self.shots = [shot for shot in self.shots if self._fly(shot, tick)]

    def fire(self, bearing: float, target: Enemy | None, extra: str = "") -> None:
        design, count = self.design, self.count
        for place in range(count):
            turn = TAU * place / count if design.all_round else design.fan * from_middle(place, count)
            shot = self._launch(self._hero.x, self._hero.z, bearing + turn, target, extra)
            # The added shots are the outer ones.
            if not 0 <= place - (count - design.count) // 2 < design.count:
                shot.share = self._added_damage

    def rebound(self, x: float, z: float, target: Enemy, spared: int, extra: str) -> None:
        self._launch(x, z, atan2(target.x - x, target.z - z), target, extra).spares[spared] = NEVER

    def _launch(self, x: float, z: float, angle: float, target: Enemy | None, extra: str) -> Shot:
        dx, dz = sin(angle), cos(angle)
        shot = Shot(self._serial(), x + dx * MUZZLE, z + dz * MUZZLE, {}, extra, dx, dz, MUZZLE, target)
        self.shots.append(shot)
        return shot

    def _fly(self, shot: Shot, tick: int) -> bool:
        """Moves a shot and lands its hits. False once it is spent."""
        design = self.design
        if design.homing:
            self._home(shot)
        stride = BASE_SPEED * DT * design.speed * (1 - design.drag * shot.flown / design.range)
        shot.x += shot.heading_x * stride
        shot.z += shot.heading_z * stride
        shot.flown += stride
        in_range = shot.flown < design.range
        if in_range and (tick + shot.serial) % CUT_TURNS:
            return True
        for enemy in self._horde.touching(shot.x, shot.z, design.hit_radius):
            if enemy.serial not in shot.spares:
                if not shot.spares and not shot.extra:
                    self._triggers.give("shot-lands", enemy.x, enemy.z, enemy)
                shot.spares[enemy.serial] = NEVER
                if design.splash:
                    in_range = False
                    break
                self._hit(enemy, shot, shot.share)
        if design.splash and not in_range:
            self._burst(shot)
        return in_range

    def _burst(self, shot: Shot) -> None:
        design = self.design
        self._events.append({"kind": "splash", "x": shot.x, "z": shot.z, "radius": design.splash})
        for enemy in self._horde.touching(shot.x, shot.z, design.splash):
            self._hit(enemy, shot, shot.share)

    def _home(self, shot: Shot) -> None:
        if shot.target is None or shot.target.hp <= 0:
            shot.target = self._horde.nearest
        if shot.target:
            dx, dz = shot.target.x - shot.x, shot.target.z - shot.z
            pull = self.design.homing * DT / (length(dx, dz) or 1.0)
            x, z = shot.heading_x + dx * pull, shot.heading_z + dz * pull
            size = length(x, z)
            shot.heading_x, shot.heading_z = x / size, z / size
