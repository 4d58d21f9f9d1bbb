"""What a page is told of two to four heroes together."""

from typing import Literal, TypeAlias, TypedDict

Award: TypeAlias = Literal[
    "key-turner",
    "floor-inspector",
    "bulldozer",
    "magpie",
    "pincushion",
    "zoomies",
    "unstoppable",
    "big-banger",
    "mascot",
]
"""For the most revives, falls, kills, XP, hits taken and dashes, the best streak and nova, and for none."""


class Fallen(TypedDict):
    wound: float
    """From 0 to 1, when they get up."""
    helper: int | None
    """The seat of the friend who is winding them up."""


class TieState(TypedDict):
    """A trinket that is stretched between two heroes just now."""

    id: str
    seat: int
    to: int


class PlayerFigures(TypedDict):
    hero: str
    score: int
    kills: int
    damage: int
    revives: int
    falls: int
    hits: int
    dashes: int
    xp: int
    bestStreak: int
    bestNova: int
    award: Award
    awardFor: int
    """The figure that won it."""


class PartySummary(TypedDict):
    score: int
    kills: int
    revives: int
    joinedNovas: int
    players: list[PlayerFigures]


class PartyCatalogue(TypedDict):
    mostHeroes: int
    trinkets: list[str]
    helperWithin: float
    """How near a friend must stay to wind a hero up."""
