"""What enemies drop. A crystal of XP flies to a hero who comes near. A prize capsule must be fetched."""

from dataclasses import dataclass
from math import sqrt

from playbench.rules.odd_arms.arena.clock import DT, MOST_CRYSTALS, in_arena
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.hero import HERO_RADIUS, Hero
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.trig import length

MAGNET_RADIUS = 3.4
LIFT_OFF_SPEED = 6.0
ACCELERATION = 45.0
MAGNET_TURNS = 4
CAPSULE_REACH = 1.8


@dataclass(slots=True, eq=False)
class Crystal:
    serial: int
    x: float
    z: float
    xp: int
    speed: float = LIFT_OFF_SPEED


class Crystals:
    def __init__(self, triggers: Triggers, events: list[Event]) -> None:
        self.lying: list[Crystal] = []
        self.flying: list[Crystal] = []
        self.capsules: list[Crystal] = []
        self._dropped = 0
        self._triggers = triggers
        self._events = events

    def drop(self, x: float, z: float, xp: int) -> None:
        """On a full mat the oldest crystal merges into the new one, so no XP is lost."""
        if len(self.lying) + len(self.flying) >= MOST_CRYSTALS:
            xp += (self.lying or self.flying).pop(0).xp
        self._dropped += 1
        self.lying.append(Crystal(self._dropped, x, z, xp))

    def drop_capsule(self, x: float, z: float) -> None:
        self._dropped += 1
        x, z = in_arena(x, z)
        self.capsules.append(Crystal(self._dropped, x, z, 0))

    def open_capsule(self, hero: Hero) -> bool:
        """Whether the hero has reached one. Opening it pulls in every crystal."""
        for capsule in self.capsules:
            if length(capsule.x - hero.x, capsule.z - hero.z) < CAPSULE_REACH:
                self.capsules.remove(capsule)
                self.pull_all()
                self._events.append({"kind": "capsule"})
                return True
        return False

    def pull(self, x: float, z: float, radius: float) -> None:
        lying, self.lying = self.lying, []
        for crystal in lying:
            (self.flying if length(crystal.x - x, crystal.z - z) < radius else self.lying).append(crystal)

    def pull_all(self) -> None:
        self.flying += self.lying
        self.lying = []

    def drift_to(self, hero: Hero, tick: int) -> int:
        """Returns the XP that reached the hero. Each tick the magnet tries a quarter of the lying ones."""
        x, z, reach = hero.x, hero.z, MAGNET_RADIUS * hero.stats.magnet
        for crystal in self.lying[tick % MAGNET_TURNS :: MAGNET_TURNS]:
            dx, dz = x - crystal.x, z - crystal.z
            if dx * dx + dz * dz < reach * reach:
                self.lying.remove(crystal)
                self.flying.append(crystal)
        xp = 0
        for crystal in self.flying[:]:
            dx, dz = x - crystal.x, z - crystal.z
            distance = sqrt(dx * dx + dz * dz)
            crystal.speed += ACCELERATION * DT
            stride = crystal.speed * DT
            if distance < HERO_RADIUS + stride:
                xp += crystal.xp
                self._triggers.give("crystal", x, z)
                self.flying.remove(crystal)
            else:
                crystal.x += dx * stride / distance
                crystal.z += dz * stride / distance
        if xp:
            self._events.append({"kind": "pickup", "xp": xp})
        return xp
