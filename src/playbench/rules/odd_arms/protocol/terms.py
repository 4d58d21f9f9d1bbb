"""The names that the rest of the protocol shares, and a run's setup."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Slot: TypeAlias = Literal["orbit", "returning", "shooter"]
Phase: TypeAlias = Literal["playing", "won", "overtime"]
Outline: TypeAlias = Literal["circle", "line", "cone", "ring"]


class Loadout(TypedDict):
    hero: str
    returning: str
    shooter: str
    power: NotRequired[str]
    """Night Shift: a trigger and an effect, as in "dash:ice". It takes the place of the hero's gift."""


class Setup(Loadout):
    mode: str
    level: int
    pool: int
    """The trinkets that may be dealt: one bit for each, in the catalogue's order."""
    daily: str
    """The UTC date of a daily run, as 2031-01-31, or empty. It fixes all the other fields."""
    friends: NotRequired[list[Loadout]]
    """The seats after the first. A solo run has no such field."""


class Point(TypedDict):
    x: float
    """How far right of the mat's middle it is. Left is below 0."""
    z: float
    """How far down the screen from the mat's middle it is. Up is below 0."""


class Circle(Point):
    radius: float
    """How far it is from its middle to its edge."""


class Area(Circle):
    shape: Outline
    """A "circle", "ring", "line" or "cone". The last two start at x and z, and are as long as the radius."""
    angle: float
    """The way that a line or a cone points, as math.atan2(x, z) gives it."""
    width: float
    """A line's width, a cone's whole opening in radians, or a ring's thickness inside its radius."""


class Obstacle(Circle):
    """A bar with round ends."""

    id: str
    """What it is, such as "pencil"."""
    angle: float
    """The way that it lies, as math.atan2(x, z) gives it."""
    length: float
    """How long it is, from tip to tip."""


class Held(TypedDict):
    id: str
    """The weapon's name, such as "toaster"."""
    level: int
    """It grows with each card that improves the weapon."""
    evolution: NotRequired[str]
    """Night Shift: what it has turned into. Until then, this key is not there."""


class Recipe(TypedDict):
    weapon: str
    trinket: str
    evolution: str
