"""All the game's numbers but its tick rate. Places are scene pixels, with y downwards."""

from collections.abc import Mapping
from dataclasses import dataclass

from playbench.rules.board_breaker.protocol import Upgrade
from playbench.rules.tables import Table, within

RATE = 100


@dataclass(frozen=True, kw_only=True)
class Linear(Table):
    """Something that grows evenly with a level."""

    base: float
    step: float

    def at(self, level: int) -> float:
        return self.base + self.step * level


@dataclass(frozen=True, kw_only=True)
class UpgradeType(Linear):
    price: int
    """Times the present level."""


@dataclass(frozen=True, kw_only=True)
class Range(Table):
    """From the lightest hit to the hardest, from the shortest hop to the longest, or of a random draw."""

    least: float
    most: float

    def at(self, share: float) -> float:
        return self.least + (self.most - self.least) * share


@dataclass(frozen=True)
class Spot(Table):
    x: float
    y: float


@dataclass(frozen=True, kw_only=True)
class Hammer(Table):
    swing_ticks: int
    strikes_from: int
    strikes_until: int = within(1)
    """The ticks of a swing in which it can hit. The handle is at full stretch as they end."""
    first_pace: float = within(0, 1)
    """The face's speed as it sets out, as a share of its mean speed."""
    face_reach: float
    """How far above and below its middle the face can touch the board."""
    curve: tuple[Spot, Spot, Spot, Spot]
    """The Bézier curve along which the telescoping handle carries the face."""
    half_force: float = within(1)
    """The power of a blow that looks half as hard as any can."""


@dataclass(frozen=True, kw_only=True)
class Physics(Table):
    """The board, the brick stand under it and the floor."""

    floor: float
    home: Spot
    half_width: float = within(1)
    half_height: float = within(1)
    stand_half_width: float
    gravity: float
    drag: float = within(0, RATE)
    bounce: float = within(0, 1)
    grip: float

    @property
    def stand(self) -> tuple[float, float, float]:
        """Its left, right and top."""
        home = self.home
        return home.x - self.stand_half_width, home.x + self.stand_half_width, home.y + self.half_height


@dataclass(frozen=True, kw_only=True)
class Edition(Table):
    upgrades: Mapping[Upgrade, UpgradeType]
    """They give a full swing's power, the damage for each point of it, and the board's health."""
    rhombus_odds: Linear
    power_per_diamond: float
    splinters: int
    charge_ticks: int
    respawn_ticks: int
    hit_stop_ticks: Range
    """How long the hammer rests against the board."""
    flight_ticks: Range
    push: Range
    lift: Range
    spin: Range
    hop_ticks: Range
    hop_height: Range
    long_hop: float = within(1)
    """From this far away or farther, the hop home is at its longest and highest."""
    hop_lean: float
    """How far past upright a hopping board leans, the way it is going."""
    push_jitter: Range
    spin_jitter: Range
    splinter_vx: Range
    splinter_vy: Range
    splinter_spin: Range
    hammer: Hammer
    physics: Physics


FIRST = Edition(
    upgrades={
        "strength": UpgradeType(price=5, base=0.0, step=42.0),
        "accuracy": UpgradeType(price=8, base=0.85, step=0.08),
        "toughness": UpgradeType(price=12, base=100.0, step=30.0),
    },
    rhombus_odds=Linear(base=0.4 * 0.7, step=0.4 * 0.2),
    power_per_diamond=28.0,
    splinters=6,
    charge_ticks=53,
    respawn_ticks=135,
    hit_stop_ticks=Range(least=2.0, most=10.0),
    flight_ticks=Range(least=10.0, most=60.0),
    push=Range(least=0.0, most=425.0),
    lift=Range(least=120.0, most=500.0),
    spin=Range(least=0.2, most=0.95),
    hop_ticks=Range(least=10.0, most=30.0),
    hop_height=Range(least=3.0, most=62.0),
    long_hop=90.0,
    hop_lean=2.4,
    push_jitter=Range(least=0.92, most=1.08),
    spin_jitter=Range(least=0.75, most=1.25),
    splinter_vx=Range(least=-120.0, most=300.0),
    splinter_vy=Range(least=-560.0, most=-180.0),
    splinter_spin=Range(least=-14.0, most=14.0),
    hammer=Hammer(
        swing_ticks=42,
        strikes_from=14,
        strikes_until=20,
        first_pace=0.25,
        face_reach=15.0,
        curve=(Spot(125.0, 185.0), Spot(250.0, 45.0), Spot(480.0, 180.0), Spot(660.0, 232.0)),
        half_force=21.0,
    ),
    physics=Physics(
        floor=375.0,
        home=Spot(620.0, 240.0),
        half_width=13.0,
        half_height=85.0,
        stand_half_width=29.0,
        gravity=3000.0,
        drag=2.2,
        bounce=0.42,
        grip=0.25,
    ),
)

EDITIONS = {"first": FIRST}
NEWEST = list(EDITIONS.values())[-1]
