"""What enemies drop. A crystal of XP flies to a hero who comes near. A prize capsule must be fetched."""

from dataclasses import dataclass
from math import sqrt
from typing import Final

from playbench.rules.odd_arms.arena.clock import DT
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.tables import Table, within
from playbench.rules.trig import length

MAGNET_TURNS: Final = 4


@dataclass(frozen=True, kw_only=True)
class CrystalRules(Table):
    most_crystals: int = within(1)
    magnet_radius: float
    lift_off_speed: float
    acceleration: float
    capsule_reach: float


@dataclass(slots=True, eq=False)
class Crystal:
    serial: int
    x: float
    z: float
    xp: int = 0
    speed: float = 0.0
    seat: int = 0
    """Whom it flies to."""


class Crystals:
    def __init__(self, rules: CrystalRules) -> None:
        self.lying: list[Crystal] = []
        self.flying: list[Crystal] = []
        self.capsules: list[Crystal] = []
        self.dropped = 0
        self._rules = rules

    def drop(self, x: float, z: float, xp: int) -> None:
        """On a full mat the oldest crystal merges into the new one, so no XP is lost."""
        if len(self.lying) + len(self.flying) >= self._rules.most_crystals:
            xp += (self.lying or self.flying).pop(0).xp
        self.dropped += 1
        self.lying.append(Crystal(self.dropped, x, z, xp, self._rules.lift_off_speed))

    def drop_capsule(self, x: float, z: float) -> None:
        self.dropped += 1
        self.capsules.append(Crystal(self.dropped, x, z))

    def open_capsule(self, hero: Hero) -> bool:
        """Whether the hero has reached one. Opening it pulls in every crystal."""
        for capsule in self.capsules:
            if length(capsule.x - hero.x, capsule.z - hero.z) < self._rules.capsule_reach:
                self.capsules.remove(capsule)
                self.pull_all(hero)
                hero.report({"kind": "capsule"})
                return True
        return False

    def pull(self, x: float, z: float, radius: float, hero: Hero) -> None:
        lying, self.lying = self.lying, []
        for crystal in lying:
            if length(crystal.x - x, crystal.z - z) < radius:
                self._lift(crystal, hero)
            else:
                self.lying.append(crystal)

    def pull_all(self, hero: Hero) -> None:
        for crystal in self.lying:
            self._lift(crystal, hero)
        self.lying = []

    def put_down(self, hero: Hero) -> None:
        """Leaves those that were flying to this hero for the others."""
        self.lying += [crystal for crystal in self.flying if crystal.seat == hero.seat]
        self.flying = [crystal for crystal in self.flying if crystal.seat != hero.seat]

    def collect(self, hero: Hero, tick: int) -> int:
        """Returns the XP that reached the hero. Each tick the magnet tries a quarter of the lying ones."""
        x, z, reach = hero.x, hero.z, self._rules.magnet_radius * hero.stats.magnet
        square = reach * reach
        for crystal in self.lying[tick % MAGNET_TURNS :: MAGNET_TURNS]:
            dx, dz = x - crystal.x, z - crystal.z
            if dx * dx + dz * dz < square:
                self.lying.remove(crystal)
                self._lift(crystal, hero)
        return self._fly_to(hero) if self.flying else 0

    def _lift(self, crystal: Crystal, hero: Hero) -> None:
        crystal.seat = hero.seat
        self.flying.append(crystal)

    def _fly_to(self, hero: Hero) -> int:
        x, z, seat, radius = hero.x, hero.z, hero.seat, hero.body.radius
        xp, gain = 0, self._rules.acceleration * DT
        for crystal in self.flying[:]:
            if crystal.seat != seat:
                continue
            dx, dz = x - crystal.x, z - crystal.z
            distance = sqrt(dx * dx + dz * dz)
            crystal.speed += gain
            stride = crystal.speed * DT
            if distance < radius + stride:
                xp += crystal.xp
                hero.triggers.fire("crystal", x, z)
                self.flying.remove(crystal)
            else:
                crystal.x += dx * stride / distance
                crystal.z += dz * stride / distance
        if xp:
            hero.report({"kind": "pickup", "xp": xp})
        return xp
