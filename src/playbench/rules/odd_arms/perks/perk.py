"""A perk as an edition lists it, and what its effects are given to work with."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from playbench.rules.odd_arms.units.enemies import Enemy
from playbench.rules.odd_arms.units.hero import Hero
from playbench.rules.odd_arms.units.score import Score
from playbench.rules.odd_arms.units.triggers import Moment
from playbench.rules.odd_arms.weapons.arsenal import Arsenal
from playbench.rules.odd_arms.weapons.weapon import WeaponType
from playbench.rules.odd_arms.world.world import World
from playbench.rules.rng import Rng
from playbench.rules.tables import Table


class Owner(Protocol):
    """The parts of a player that their perks can reach."""

    hero: Hero
    weapons: Arsenal
    score: Score
    luck: Rng

    @property
    def friend(self) -> "Owner | None":
        """The nearest other player who stands."""


class Activation(NamedTuple):
    owner: Owner
    x: float
    z: float
    enemy: Enemy | None
    source: str
    """The perk, which takes the credit for any damage."""
    power: float
    """Multiplies damage."""

    @property
    def seat(self) -> int:
        return self.owner.hero.seat


@dataclass(frozen=True, kw_only=True)
class Effect(Table):
    def apply(self, world: World, use: Activation, /) -> None:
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
    """The weapon that `becomes` is named after takes its numbers, and keeps its upgrades."""

    partner: str
    becomes: WeaponType


@dataclass(frozen=True, kw_only=True)
class Twist(Perk):
    """Every player holds it. Its numbers multiply the usual ones."""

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
