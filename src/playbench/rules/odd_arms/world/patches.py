"""Round patches of the mat that do something to whoever stands in them."""

from dataclasses import dataclass
from typing import Final, Literal

from playbench.rules.odd_arms.arena.clock import LAST_SECOND, by_name, ticks
from playbench.rules.odd_arms.protocol.events import Event
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.horde import Horde, knock_back
from playbench.rules.odd_arms.units.statuses import Statuses
from playbench.rules.odd_arms.world.visuals import arc, effect
from playbench.rules.tables import Table
from playbench.rules.trig import length

PULSE: Final = 24
"""Ticks from one of a patch's acts to the next."""
MARKED_FOR: Final = 0.6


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
    # What it does to the hero.
    bite: int = 0
    footing: float = 1.0
    heal: int = 0


GROUNDS = by_name(
    PatchType(name="glue", side="both", radius=3.0, seconds=float(LAST_SECOND), mark="slowed", footing=0.55),
    PatchType(name="embers", side="enemy", radius=2.2, seconds=5.0, bite=7),
    PatchType(name="paste", radius=2.0, seconds=4.0, damage=5.0, mark="frozen"),
    PatchType(name="tacks", radius=1.5, seconds=4.0, damage=9.0),
    PatchType(name="slime", radius=1.6, seconds=3.0, damage=2.0, mark="slowed"),
    PatchType(name="spores", radius=2.6, seconds=3.0, damage=9.0, mark="slowed"),
    PatchType(name="bath", radius=3.4, seconds=2.4, damage=9.0, mark="slowed", heal=2),
    PatchType(name="stink", radius=3.5, seconds=2.0, damage=5.0, mark="slowed"),
    PatchType(name="ice-cream", radius=1.8, seconds=1.6, mark="slowed"),
    PatchType(name="whirlpool", radius=5.0, seconds=2.0, damage=9.0, mark="slowed", pull=3.0, burst=45.0),
    PatchType(name="tractor-beam", radius=2.8, seconds=0.5, mark="slowed", pull=1.0),
    PatchType(name="black-hole", radius=5.0, seconds=1.6, damage=4.0, pull=3.0, burst=30.0),
    PatchType(name="storm", radius=4.5, seconds=3.2, damage=24.0, bolts=3),
    PatchType(name="sunspot", radius=2.2, seconds=1.6, damage=24.0),
)


class Patch:
    def __init__(self, serial: int, kind: int, ground: PatchType, x: float, z: float, tick: int) -> None:
        self.serial = serial
        self.kind = kind
        self.ground = ground
        self.x = x
        self.z = z
        self.radius = ground.radius
        self.begins = tick
        self.ends = tick + max(1, ticks(ground.seconds))
        self.hostile = ground.side != "hero"
        self.source = ""
        self.power = 1.0

    def holds(self, hero: Hero) -> bool:
        return length(hero.x - self.x, hero.z - self.z) < self.radius


class Patches:
    def __init__(
        self, grounds: dict[str, PatchType], horde: Horde, statuses: Statuses, events: list[Event]
    ) -> None:
        self.lying: list[Patch] = []
        self._grounds = grounds
        self._spilt = 0
        self._horde = horde
        self._statuses = statuses
        self._events = events

    def spill(self, name: str, x: float, z: float, tick: int) -> Patch:
        self._spilt += 1
        patch = Patch(self._spilt, list(self._grounds).index(name), self._grounds[name], x, z, tick)
        self.lying.append(patch)
        return patch

    def seep(self, tick: int, hero: Hero) -> int:
        """Returns the damage of the worst patch under the hero, or 0."""
        damage, hero.footing = 0, 1.0
        for patch in self.lying[:]:
            if patch.hostile and patch.holds(hero):
                damage = max(damage, patch.ground.bite)
                hero.footing = min(hero.footing, patch.ground.footing)
            if (tick - patch.begins) % PULSE == 1:
                self._pulse(patch, hero)
            if tick >= patch.ends:
                self.lying.remove(patch)
                self._burst(patch)
        return damage

    def _pulse(self, patch: Patch, hero: Hero) -> None:
        ground = patch.ground
        if ground.heal and patch.holds(hero):
            hero.mend(ground.heal)
        caught = self._horde.touching(patch.x, patch.z, patch.radius)
        if ground.bolts:
            caught = caught[:: len(caught) // ground.bolts + 1]
        for enemy in caught:
            if ground.bolts:
                self._events.append(arc("bolt", patch.x, patch.z, enemy.x, enemy.z))
            if ground.damage:
                self._horde.hurt(enemy, ground.damage * patch.power, patch.source)
            if ground.mark:
                self._statuses.give(enemy, ground.mark, MARKED_FOR)
            if ground.pull:
                way = min(ground.pull, length(enemy.x - patch.x, enemy.z - patch.z))
                knock_back(enemy, patch.x, patch.z, -way)

    def _burst(self, patch: Patch) -> None:
        if patch.ground.burst:
            radius = patch.radius * 0.7
            self._events.append(effect("burp", patch.x, patch.z, radius))
            for enemy in self._horde.touching(patch.x, patch.z, radius):
                self._horde.hurt(enemy, patch.ground.burst * patch.power, patch.source)
