"""Shooters fire at a boss in range, or else the nearest enemy. A shot bursts, or pierces all it meets."""

from dataclasses import dataclass
from math import sqrt

from playbench.rules.odd_arms.arena.clock import DT
from playbench.rules.odd_arms.arena.shapes import from_middle
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.weapons.upgrades import Upgrade
from playbench.rules.odd_arms.weapons.weapon import CUT_TURNS, Piece, Weapon, WeaponRules, WeaponType
from playbench.rules.trig import TAU, atan2, cos, length, sin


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


@dataclass(slots=True, eq=False)
class Shot(Piece):
    """It never hits an enemy twice, so the ticks in its `spares` mean nothing."""

    heading_x: float = 0.0
    heading_z: float = 0.0
    flown: float = 0.0
    target: Enemy | None = None
    share: float = 1.0


class ShooterWeapon(Weapon):
    def __init__(self, shooter: ShooterType, rules: WeaponRules, hero: Hero, horde: Horde) -> None:
        super().__init__(shooter.name, "shooter-hit", rules, hero, horde)
        self.type = shooter
        self.damage = rules.shot_damage * shooter.damage
        self.knockback = rules.shot_knockback * shooter.knockback
        self.count = shooter.count
        self.added_damage = 1.0
        self.interval = shooter.interval
        self.shots: list[Shot] = []
        self._stride = rules.shot_speed * DT

    @property
    def aim(self) -> float:
        target = self._target()
        return self._bearing(target) if target else self._hero.facing

    def _target(self) -> Enemy | None:
        if self._hero.nearest_gap > self._rules.too_close:
            for boss in self._horde.bosses:
                if self._gap_to(boss) < self.type.range - self._rules.boss_margin:
                    return boss
        return self._hero.nearest

    def _gap_to(self, enemy: Enemy) -> float:
        hero = self._hero
        if enemy.chasing == hero.seat:
            return enemy.gap
        return length(enemy.x - hero.x, enemy.z - hero.z) - enemy.radius

    def upgrade(self, gain: Upgrade) -> None:
        super().upgrade(gain)
        self.interval /= 1 + gain.rate
        self.count += gain.count
        self.added_damage = gain.added_damage

    def _change_type(self, new: WeaponType) -> None:
        if isinstance(new, ShooterType):
            self.damage *= new.damage / self.type.damage
            self.interval *= new.interval / self.type.interval
            self.count += new.count - self.type.count
            self.knockback = self._rules.shot_knockback * new.knockback
            self.type = new

    def update(self, tick: int, haste: float) -> None:
        if target := self._due_target(self.interval, self.type.range, haste):
            hero = self._hero
            self.fire(self._bearing(target), target)
            hero.report({"kind": "shoot"})
            hero.triggers.fire("shoot", hero.x, hero.z)
        if self.shots:
            self.shots = [shot for shot in self.shots if self._fly(shot, tick)]

    def fire(self, bearing: float, target: Enemy | None, extra: str = "") -> None:
        it, count = self.type, self.count
        for place in range(count):
            turn = TAU * place / count if it.all_round else it.fan * from_middle(place, count)
            shot = self._launch(self._hero.x, self._hero.z, bearing + turn, target, extra)
            # The added shots are the outer ones.
            if not 0 <= place - (count - it.count) // 2 < it.count:
                shot.share = self.added_damage

    def rebound(self, x: float, z: float, target: Enemy, spared: int, extra: str) -> None:
        self._launch(x, z, atan2(target.x - x, target.z - z), target, extra).spares[spared] = 0

    def _launch(self, x: float, z: float, angle: float, target: Enemy | None, extra: str) -> Shot:
        dx, dz, muzzle = sin(angle), cos(angle), self._rules.muzzle
        shot = Shot(self._new_serial(), x + dx * muzzle, z + dz * muzzle, {}, extra, dx, dz, muzzle, target)
        self.shots.append(shot)
        return shot

    def _fly(self, shot: Shot, tick: int) -> bool:
        """Moves a shot and lands its hits. False once it is spent."""
        it = self.type
        if it.homing:
            self._home(shot)
        stride = self._stride * it.speed * (1 - it.drag * shot.flown / it.range)
        shot.x += shot.heading_x * stride
        shot.z += shot.heading_z * stride
        shot.flown += stride
        in_range = shot.flown < it.range
        if in_range and (tick + shot.serial) % CUT_TURNS:
            return True
        for enemy in self._horde.touching(shot.x, shot.z, it.hit_radius):
            if enemy.serial not in shot.spares:
                if not shot.spares and not shot.extra:
                    self._hero.triggers.fire("shot-lands", enemy.x, enemy.z, enemy)
                shot.spares[enemy.serial] = 0
                if it.splash:
                    in_range = False
                    break
                self._hit(enemy, shot, shot.share)
        if it.splash and not in_range:
            self._burst(shot)
        return in_range

    def _burst(self, shot: Shot) -> None:
        radius = self.type.splash
        self._hero.report({"kind": "splash", "x": shot.x, "z": shot.z, "radius": radius})
        for enemy in self._horde.touching(shot.x, shot.z, radius):
            self._hit(enemy, shot, shot.share)

    def _home(self, shot: Shot) -> None:
        if shot.target is None or shot.target.hp <= 0:
            shot.target = self._hero.nearest
        if shot.target:
            dx, dz = shot.target.x - shot.x, shot.target.z - shot.z
            pull = self.type.homing * DT / (sqrt(dx * dx + dz * dz) or 1.0)
            x, z = shot.heading_x + dx * pull, shot.heading_z + dz * pull
            size = sqrt(x * x + z * z)
            shot.heading_x, shot.heading_z = x / size, z / size
