"""Trinkets, gifts, evolutions and twists are all perks: at some moment, they do some things."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from playbench.rules.odd_arms.arena.clock import ticks
from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.triggers import Moment, Trigger
from playbench.rules.odd_arms.weapons.weapon import Weapon, WeaponType
from playbench.rules.odd_arms.world.world import World
from playbench.rules.tables import Table

POLLS_EVERY: Final = 6
CALM_AFTER: Final = 5.0
STANDING_AFTER: Final = 0.4
CROWD: Final = 3
CROWD_RADIUS: Final = 2.4
POWER_A_LEVEL: Final = 0.08
POWER_A_WEAPON_LEVEL: Final = 0.15
NOTICED: Final = 2.0
"""A perk with a cooldown this long, or a long count, tells the page each time that it acts."""


class Activation(NamedTuple):
    x: float
    z: float
    enemy: Enemy | None
    source: str
    """The perk, which takes the credit for any damage."""
    power: float
    """Multiplies damage."""


@dataclass(frozen=True, kw_only=True)
class Effect(Table):
    def do(self, world: World, use: Activation) -> None:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Perk(Table):
    name: str
    on: Moment = "never"
    every: int = 1
    """It answers only one in so many of its moments."""
    cooldown: float = 0.0
    does: tuple[Effect, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Evolution(Perk):
    """The weapon that `becomes` is named after takes that design, and keeps its upgrades."""

    partner: str
    becomes: WeaponType


@dataclass(frozen=True, kw_only=True)
class Twist(Perk):
    """Its numbers multiply the usual ones."""

    toughness: float = 1.0
    bite: float = 1.0
    pace: float = 1.0
    hero_pace: float = 1.0
    events: float = 1.0
    goldens: float = 1.0
    clutter: int = 1
    last_bosses: int = 1
    favourite: str = ""
    """An enemy that is there from the start, and in numbers."""


class HeldPerk:
    def __init__(self, perk: Perk, weapon: Weapon | None) -> None:
        self.perk = perk
        self.weapon = weapon
        self.count = 0
        self.ready_at = 0

    def charge(self, tick: int) -> float:
        if tick < self.ready_at:
            return 1 - (self.ready_at - tick) / ticks(self.perk.cooldown)
        return min(1.0, (self.count + 1) / max(1, self.perk.every))


class Perks:
    def __init__(self) -> None:
        self.held: dict[str, HeldPerk] = {}
        self._by_moment: dict[str, list[HeldPerk]] = {}

    def add(self, world: World, perk: Perk, weapon: Weapon | None = None) -> None:
        """A perk grows with its weapon's level, or else with the hero's."""
        held = self.held[perk.name] = HeldPerk(perk, weapon)
        self._by_moment.setdefault(perk.on, []).append(held)
        world.triggers.wanted[perk.on] = True

    def poll(self, world: World) -> None:
        """Gives the cues for what is true of the hero just now."""
        if world.tick % POLLS_EVERY or not self.held:
            return
        hero, triggers = world.hero, world.triggers
        triggers.give("always", hero.x, hero.z)
        if not hero.still_for:
            triggers.give("walking", hero.x, hero.z)
        elif hero.still_for > ticks(STANDING_AFTER):
            triggers.give("standing", hero.x, hero.z)
        if hero.unhurt_for > ticks(CALM_AFTER) and hero.hp < hero.max_hp:
            triggers.give("calm", hero.x, hero.z)
        if "crowded" in triggers.wanted and len(world.horde.touching(hero.x, hero.z, CROWD_RADIUS)) >= CROWD:
            triggers.give("crowded", hero.x, hero.z)

    def answer(self, world: World) -> None:
        """The cues that these answers give must wait for the next round, so no chain of them runs away."""
        triggers, world.triggers.waiting = world.triggers.waiting, []
        for trigger in triggers:
            for held in self._by_moment[trigger.moment]:
                if world.tick >= held.ready_at:
                    held.count += 1
                    if held.count >= held.perk.every:
                        _act(world, held, trigger)


def _act(world: World, held: HeldPerk, trigger: Trigger) -> None:
    perk, weapon = held.perk, held.weapon
    held.count, held.ready_at = 0, world.tick + ticks(perk.cooldown)
    power = 1 + (POWER_A_WEAPON_LEVEL * weapon.level if weapon else POWER_A_LEVEL * world.levels.level)
    if perk.cooldown >= NOTICED or perk.every >= 25:
        world.events.append({"kind": "perk", "id": perk.name})
    for effect in perk.does:
        effect.do(world, Activation(trigger.x, trigger.z, trigger.enemy, perk.name, power))
