"""Round patches of the mat that do something to whoever stands in them."""

from dataclasses import dataclass
from typing import Literal

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.arena.work import MAKE
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde
from playbench.rules.odd_arms.units.statuses import Statuses
from playbench.rules.odd_arms.world.visuals import arc, flash
from playbench.rules.tables import Table
from playbench.rules.trig import length


@dataclass(frozen=True, kw_only=True)
class PatchRules(Table):
    pulses_every: float
    marks_for: float
    burst_share: float
    """A burst's radius, as a share of its patch's."""


@dataclass(frozen=True, kw_only=True)
class PatchType(Table):
    name: str
    radius: float
    seconds: float
    side: Literal["hero", "enemy", "both"] = "hero"
    # What it does to enemies at each pulse.
    damage: float = 0.0
    mark: str = ""
    pull: float = 0.0
    bolts: int = 0
    """If it has any, it hurts only so many, with lightning."""
    burst: float = 0.0
    """Its damage as it ends."""
    # What it does to heroes.
    bite: int = 0
    footing: float = 1.0
    heal: int = 0


class Patch:
    def __init__(self, serial: int, kind: int, of: PatchType, x: float, z: float, tick: int) -> None:
        self.serial = serial
        self.kind = kind
        self.type = of
        self.x = x
        self.z = z
        self.radius = of.radius
        self.begins = tick
        self.ends = tick + max(1, ticks(of.seconds))
        self.hostile = of.side != "hero"
        # The perk that left it, and whose that is.
        self.source = ""
        self.seat = 0
        self.power = 1.0

    def holds(self, hero: Hero) -> bool:
        dx, radius = hero.x - self.x, self.radius
        return -radius <= dx <= radius and length(dx, hero.z - self.z) < radius

    def hinder(self, heroes: list[Hero]) -> None:
        for hero in heroes:
            if self.holds(hero):
                hero.threaten(self.type.bite)
                hero.footing = min(hero.footing, self.type.footing)


class Patches:
    def __init__(
        self,
        types: dict[str, PatchType],
        rules: PatchRules,
        horde: Horde,
        statuses: Statuses,
        events: list[Event],
    ) -> None:
        self.lying: list[Patch] = []
        self.spilt = 0
        self._types = types
        self._rules = rules
        self._pulse_ticks = max(2, ticks(rules.pulses_every))
        self._horde = horde
        self._statuses = statuses
        self._events = events

    def spill(self, name: str, x: float, z: float, tick: int) -> Patch:
        self._horde.work.spend(MAKE, "patches")
        self.spilt += 1
        patch = Patch(self.spilt, list(self._types).index(name), self._types[name], x, z, tick)
        self.lying.append(patch)
        return patch

    def update(self, tick: int, heroes: list[Hero]) -> None:
        for hero in heroes:
            hero.footing = 1.0
        lying = []
        for patch in self.lying:
            if patch.hostile:
                patch.hinder(heroes)
            if (tick - patch.begins) % self._pulse_ticks == 1:
                self._pulse(patch, heroes)
            if tick < patch.ends:
                lying.append(patch)
            elif patch.type.burst:
                self._burst(patch)
        self.lying = lying

    def _pulse(self, patch: Patch, heroes: list[Hero]) -> None:
        it, horde = patch.type, self._horde
        for hero in heroes if it.heal else ():
            if patch.holds(hero):
                hero.heal(it.heal)
        caught = horde.touching(patch.x, patch.z, patch.radius)
        if it.bolts:
            caught = caught[:: len(caught) // it.bolts + 1]
        for enemy in caught:
            if it.bolts:
                self._events.append(arc("bolt", patch.x, patch.z, enemy.x, enemy.z))
            if it.damage:
                horde.hurt(enemy, it.damage * patch.power, patch.source, patch.seat)
            if it.mark:
                self._statuses.apply(enemy, it.mark, self._rules.marks_for)
            if it.pull:
                way = min(it.pull, length(enemy.x - patch.x, enemy.z - patch.z))
                horde.knock_back(enemy, patch.x, patch.z, -way)

    def _burst(self, patch: Patch) -> None:
        radius = patch.radius * self._rules.burst_share
        self._events.append(flash("burp", patch.x, patch.z, radius))
        for enemy in self._horde.touching(patch.x, patch.z, radius):
            self._horde.hurt(enemy, patch.type.burst * patch.power, patch.source, patch.seat)
