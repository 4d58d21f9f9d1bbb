"""The names that the rest of the protocol shares, and a run's setup."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Slot: TypeAlias = Literal["orbit", "returning", "shooter"]
Phase: TypeAlias = Literal["playing", "won", "overtime"]
Outline: TypeAlias = Literal["circle", "line", "cone", "ring"]


class Loadout(TypedDict):
    hero: str
    returning: str
    shooter: str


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
    z: float


class Circle(Point):
    radius: float


class Area(Circle):
    """A line starts at the point and a cone has its tip there. Both reach `radius` along `angle`."""

    shape: Outline
    angle: float
    width: float
    """A line's width, a cone's whole opening in radians, or a ring's thickness inside its radius."""


class Obstacle(Circle):
    """A bar with round ends, `length` from tip to tip along `angle`."""

    id: str
    angle: float
    length: float


class Held(TypedDict):
    id: str
    level: int
    evolution: NotRequired[str]


class Recipe(TypedDict):
    weapon: str
    trinket: str
    evolution: str
