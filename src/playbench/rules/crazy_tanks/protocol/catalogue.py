"""What a page knows of an edition."""

from typing import NotRequired, TypedDict

from playbench.rules.crazy_tanks.protocol.terms import RuleSet, Turns


class DrawingFormat(TypedDict):
    """How a drawn island is spelt."""

    columns: int
    rows: int
    digits: str
    longestName: int
    longestCode: int


class FieldShape(TypedDict):
    width: int
    depth: int
    columns: int
    rows: int
    seabed: float
    """The level of the border, and of the ocean floor beyond it."""


class TankShape(TypedDict):
    id: str
    colour: str
    length: float
    joint: float
    barrel: float


class Seat(TypedDict):
    tank: str
    player: str


class Limits(TypedDict):
    min: float
    max: float


class PowerScale(TypedDict):
    max: float
    chargeRate: float
    goldBand: float


class ShellFacts(TypedDict):
    id: str
    stock: NotRequired[int]
    """Left out if it is unlimited."""
    damage: int
    reach: float
    craterWidth: float
    craterDepth: float
    bomblets: int
    bounces: int
    best: str
    """Where it is the best choice."""


class FireFacts(TypedDict):
    radius: float
    damage: int
    actions: int


class TideFacts(TypedDict):
    firstRound: int
    """The first in which the sea is higher."""
    rounds: int
    jump: float


class TrickFacts(TypedDict):
    id: str
    island: str
    ammo: str
    shots: int
    stars: tuple[int, int]
    """The most shots that earn three stars, and two."""
    teaches: NotRequired[str]


class Catalogue(TypedDict):
    rate: int
    field: FieldShape
    drawing: DrawingFormat
    tanks: list[TankShape]
    mostTanks: int
    colours: list[str]
    levels: list[str]
    defaultLevel: str
    seatCounts: list[int]
    """What the menu offers."""
    defaultSeats: list[Seat]
    armour: int
    leaderOpens: list[int]
    """The sizes of match in which the tank that lost the least armour in a round opens the next."""
    crateRepair: int
    movement: float
    elevation: Limits
    power: PowerScale
    windup: float
    windStrengths: list[str]
    ammunition: list[ShellFacts]
    """By the index that `ammo` takes. Only High Tide and a trick shot have the sand."""
    fire: FireFacts
    islands: list[str]
    ruleSets: list[RuleSet]
    turns: list[Turns]
    tide: TideFacts
    tricks: list[TrickFacts]
