"""What a page draws."""

from typing import Literal, NotRequired, TypedDict

from playbench.rules.odd_arms.protocol.party import Fallen, PartySummary, TieState
from playbench.rules.odd_arms.protocol.progress import (
    Summary,
)
from playbench.rules.odd_arms.protocol.terms import (
    Area,
    Held,
    Obstacle,
    Phase,
    Point,
    Recipe,
)


class BossBar(TypedDict):
    id: str
    serial: int
    hp: float
    maxHp: float
    last: bool
    furious: bool


class HeroState(Point, TypedDict):
    facing: float
    moving: float
    hp: int
    maxHp: int
    dashing: bool
    invulnerable: bool
    dashWait: float
    dashCooldown: float
    down: NotRequired[Fallen]


class Pair(Recipe):
    held: bool
    """Whether the hero has the half that is not on the card."""


class Card(TypedDict):
    id: str
    kind: Literal["orbit", "upgrade", "trinket", "evolution"]
    shows: str
    """The hero, weapon, trinket or evolution that it gives or improves."""
    pair: NotRequired[Pair]
    figures: dict[str, float]
    """For its words. Shares are in percent."""


class Tell(Area):
    serial: int
    source: str
    """The enemy, attack, desk event or twist that gives it, or `red-circle`."""
    harmful: bool
    progress: float


class HeldTrinket(TypedDict):
    id: str
    charge: float
    """From 0 to 1, when it is ready."""


class Weapons(TypedDict):
    orbit: Held | None
    returning: Held
    shooter: Held


class PlayerState(TypedDict):
    hero: HeroState
    aim: float
    kills: int
    streak: int
    bestStreak: int
    frenzy: bool
    energy: int
    offer: list[Card]
    queued: int
    """The choices not yet made, the one on offer included."""
    weapons: Weapons
    score: int
    multiplier: int
    rerolls: int
    trinkets: list[HeldTrinket]
    gift: HeldTrinket | None
    summary: Summary | None
    """Given once the run is won or over."""


class PartyState(TypedDict):
    friends: list[PlayerState]
    """The seats after the first."""
    ties: list[TieState]
    joining: list[int]
    """The seats whose novas have just gone off, so that another's would join them."""
    summary: PartySummary | None


class State(PlayerState):
    """The world, and the first seat's player."""

    secondsLeft: float
    survived: float
    wave: int
    level: int
    xp: int
    need: int
    warnings: list[Tell]
    phase: Phase
    mode: str
    twists: list[str]
    bosses: list[BossBar]
    obstacles: list[Obstacle]
    party: PartyState | None
