"""Warnings on the mat, and what they strike. The red circles see to it that nobody stands still."""

from dataclasses import dataclass
from typing import Final

from playbench.rules.odd_arms.arena.clock import RATE, ticks
from playbench.rules.odd_arms.arena.shapes import Shape
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.triggers import Triggers
from playbench.rules.tables import Table
from playbench.rules.trig import length

RED_CIRCLE: Final = "red-circle"
DESK: Final = "desk"


@dataclass(frozen=True, kw_only=True)
class RedCircles(Table):
    first_at: float = 28.0
    fuse: float = 2.0
    radius: float = 3.4
    damage: int = 22
    loiter_radius: float = 0.0
    """A hero who has kept within this of one spot for two circles gets circles of this radius."""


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

    def progress(self, tick: int) -> float:
        return min(1.0, (tick - self.lit) / max(1, self.due - self.lit))


class Hazards:
    def __init__(self, table: RedCircles, horde: Horde, triggers: Triggers, events: list[Event]) -> None:
        self.pending: list[Hazard] = []
        self._table = table
        self._next = ticks(table.first_at)
        self._warned = self._loitered = 0
        self._spot_x = self._spot_z = 0.0
        self._horde = horde
        self._triggers = triggers
        self._events = events

    def shown(self, tick: int) -> list[Hazard]:
        return [hazard for hazard in self.pending if hazard.lit <= tick]

    def warn(self, source: str, shape: Shape, lit: int, fuse: float, damage: int = 0) -> Hazard:
        self._warned += 1
        hazard = Hazard(self._warned, source, shape, lit, lit + ticks(fuse), damage)
        self.pending.append(hazard)
        return hazard

    def burn(self, tick: int, hero: Hero) -> int:
        """Returns the damage of the worst strike that catches the hero on this tick, or 0."""
        table = self._table
        if length(hero.x - self._spot_x, hero.z - self._spot_z) >= table.loiter_radius:
            self._spot_x, self._spot_z, self._loitered = hero.x, hero.z, 0
        if tick >= self._next:
            radius = table.loiter_radius if self._loitered >= 2 else table.radius
            self._loitered += 1
            self._next += ticks(max(4.4, 9 - tick / RATE / 50))
            self.warn(RED_CIRCLE, Shape("circle", hero.x, hero.z, radius), tick, table.fuse, table.damage)
            self._events.append({"kind": "warning"})
        damage, pending = 0, []
        for hazard in self.pending:
            if hazard.owner is not None and hazard.owner.hp <= 0:
                continue
            if hazard.due == tick:
                self._strike(hazard)
                if hazard.shape.gap(hero.x, hero.z) < 0:
                    damage = max(damage, hazard.damage)
            if hazard.gone > tick:
                pending.append(hazard)
        self.pending = pending
        return damage

    def _strike(self, hazard: Hazard) -> None:
        shape = hazard.shape
        if hazard.source == RED_CIRCLE:
            self._events.append({"kind": "blast", "x": shape.x, "z": shape.z, "radius": shape.radius})
            self._triggers.give("red-circle", shape.x, shape.z)
        else:
            self._events.append({"kind": "strike", "source": hazard.source, **shape.area()})
        if hazard.crush:
            for enemy in self._horde.touching(shape.x, shape.z, shape.radius):
                if shape.gap(enemy.x, enemy.z) < enemy.radius:
                    self._horde.hurt(enemy, hazard.crush, DESK)
