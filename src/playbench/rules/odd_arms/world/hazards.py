"""Warnings on the mat, and what they strike."""

from typing import Final

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.arena.work import MAKE
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde

RED_CIRCLE: Final = "red-circle"


class Hazard:
    """It shows from `lit`, strikes at `due`, and stays until `gone` to mark the path of something fast."""

    def __init__(self, serial: int, source: str, shape: Shape, lit: int, due: int, damage: int) -> None:
        self.serial = serial
        self.source = source
        self.shape = shape
        self.lit = lit
        self.due = self.gone = due
        self.damage = damage
        self.harmful = True
        self.crush = 0.0
        """Its damage to enemies."""
        self.owner: Enemy | None = None
        """It is called off if this one falls."""
        self.seat = 0
        """For a red circle, the hero that it fell under."""

    def progress(self, tick: int) -> float:
        return min(1.0, (tick - self.lit) / (self.due - self.lit or 1))


class Hazards:
    def __init__(self, horde: Horde, events: list[Event]) -> None:
        self.pending: list[Hazard] = []
        self.warned = 0
        self._horde = horde
        self._events = events

    def shown(self, tick: int) -> list[Hazard]:
        return [hazard for hazard in self.pending if hazard.lit <= tick]

    def warn(self, source: str, shape: Shape, lit: int, fuse: float, damage: int = 0) -> Hazard:
        self._horde.work.spend(MAKE, "warnings")
        self.warned += 1
        hazard = Hazard(self.warned, source, shape, lit, lit + ticks(fuse), damage)
        self.pending.append(hazard)
        return hazard

    def update(self, tick: int, heroes: list[Hero]) -> None:
        pending = []
        for hazard in self.pending:
            if hazard.owner is not None and hazard.owner.hp <= 0:
                continue
            if hazard.due == tick:
                self._strike(hazard, heroes)
            if hazard.gone > tick:
                pending.append(hazard)
        self.pending = pending

    def _strike(self, hazard: Hazard, heroes: list[Hero]) -> None:
        shape = hazard.shape
        if hazard.source == RED_CIRCLE:
            self._events.append({"kind": "blast", "x": shape.x, "z": shape.z, "radius": shape.radius})
        else:
            self._events.append({"kind": "strike", "source": hazard.source, **shape.area()})
        for hero in heroes:
            if hazard.source == RED_CIRCLE and hero.seat == hazard.seat:
                hero.triggers.fire("red-circle", shape.x, shape.z)
            if shape.gap(hero.x, hero.z) < 0:
                hero.threaten(hazard.damage)
        if hazard.crush:
            for enemy in self._horde.touching(shape.x, shape.z, shape.radius):
                if shape.gap(enemy.x, enemy.z) < enemy.radius:
                    self._horde.crush(enemy, hazard.crush)
