"""What a page draws."""

from array import array
from typing import NotRequired, TypedDict

from playbench.rules.crazy_tanks.protocol.events import PropState
from playbench.rules.crazy_tanks.protocol.terms import (
    AwardName,
    Failure,
    Fate,
    Lack,
    Phase,
    Point,
    RuleSet,
    TideStage,
    Turns,
)
from playbench.rules.crazy_tanks.protocol.view import SeenWind
from playbench.rules.layout import Layout

ARC_ROW = Layout("x", "y", "z")


class Stance(TypedDict):
    """All that it takes to draw a tank. A destroyed one stays as a wreck, and still falls."""

    tank: str
    """Its chassis."""
    colour: str
    position: Point
    normal: Point
    heading: float
    bearing: float
    elevation: float
    fate: Fate | None


class TankState(Stance):
    team: int
    armour: int
    fullArmour: int
    shield: bool
    jumps: int
    joint: Point
    aim: Point
    muzzle: Point
    power: float
    ammo: int
    stock: list[int | None]
    target: int
    mark: Point | None
    dealt: int
    """Armour that it has taken from its rivals."""
    shots: int
    hits: int
    """Shots whose blasts hurt a rival."""
    longest: float
    """Metres to the farthest rival that it has hit."""
    ready: bool
    """Whether it has played its part in a volley that is still being planned."""
    gifts: int
    """The crates that its player may yet drop, once it is out."""
    wish: Point | None
    """Where the next of them is to fall. Only its own page is told."""


class Award(TypedDict):
    id: AwardName
    value: int


class ShellState(TypedDict):
    id: int
    """Unique within the turn."""
    seat: int
    ammo: str
    position: Point
    velocity: Point


class FireState(TypedDict):
    id: int
    position: Point
    radius: float
    actions: int


class WindState(SeenWind):
    strength: int
    """An index into the catalogue's `windStrengths`."""


class TrickState(TypedDict):
    id: str
    shotsLeft: int
    stars: int
    """What finishing with this shot earns. Once it is over, what was earned."""
    failure: Failure | None


class State(TypedDict):
    island: str
    rules: RuleSet
    turns: Turns
    sea: float
    nextSea: float
    """The sea's level in the next round."""
    tide: TideStage | None
    """What comes, while the phase is "tide"."""
    day: float
    """From 0 at noon to 1 at sunset."""
    trick: TrickState | None
    phase: Phase
    round: int
    seat: int
    """On turn. In a volley: the first of the page's own seats that is not ready, or else their last."""
    movement: float
    charge: float
    """The actual power: 0 while aiming, rising while charging, then as fired until the turn ends."""
    winner: int | None
    """The first seat that is left of the team that won."""
    winners: list[int]
    """That whole team."""
    awards: list[Award]
    """By seat, once the match is over."""
    wind: WindState
    tanks: list[TankState]
    shells: list[ShellState]
    """The camera follows the first."""
    fires: list[FireState]


class Arrays(TypedDict):
    untouched: NotRequired[array]  # type: ignore[type-arg]
    """In the first picture, if the ground has changed already: the whole field as it was made."""
    heights: NotRequired[array]  # type: ignore[type-arg]
    """With "ground": its rectangle, row after row."""
    arc: NotRequired[array]  # type: ignore[type-arg]
    """With "preview": an `ARC_ROW` for each point, from the muzzle to the landing."""


class IslandPreview(TypedDict):
    """A drawing as it rises beside the pad. The array `heights` comes with it."""

    scenery: str
    lack: Lack | None
    """What it needs before it can be played on: any land that holds a tank, or room for a second."""
    onLand: int
    """How many starts are on the drawn land. The others are on isles of their own."""
    starts: list[Point]
    props: list[PropState]
