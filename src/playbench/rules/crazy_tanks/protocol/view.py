"""What a bot sees."""

from array import array
from typing import TypedDict

from playbench.rules.crazy_tanks.protocol.terms import Cargo, Phase, Point, RuleSet


class Place(TypedDict):
    x: float
    y: float
    z: float


class Circle(Place):
    radius: float


class SeenFire(Circle):
    actions: int
    """How many more turn ends it burns for."""


class SeenCrate(Place):
    holds: Cargo


class SeenWind(TypedDict):
    """In m/s, and where it pushes to."""

    x: float
    z: float
    speed: float


class SeenChassis(TypedDict):
    joint: float
    barrel: float


class SeenTank(Place):
    """Its place is the middle of the hull's underside."""

    seat: int
    team: int
    colour: str
    model: str
    """The name of its chassis."""
    chassis: SeenChassis
    alive: bool
    armour: int
    normal: Point
    bearing: float
    elevation: float
    ammo: int
    stock: list[int | None]
    """By the index that `ammo` takes. None is unlimited."""
    target: int
    mark: Place | None
    """Where its last shell first fell."""
    shield: bool
    jumps: int


class Ground(TypedDict):
    columns: int
    rows: int
    heights: array  # type: ignore[type-arg]
    """Row after row, a metre apart. The middle one lies at x = 0, z = 0."""
    peak: float
    """No ground is higher."""


class View(TypedDict):
    seat: int
    """Whose view it is."""
    turn: int
    """The seat on turn."""
    round: int
    phase: Phase
    movement: float
    charge: float
    island: str
    rules: RuleSet
    sea: float
    next_sea: float
    """The sea's level in the next round."""
    wind: SeenWind
    ammunition: list[str]
    tanks: list[SeenTank]
    fires: list[SeenFire]
    crates: list[SeenCrate]
    rocks: list[Circle]
    ground: Ground
    ballistics: dict[str, float]
    """The game's own gravity, launch speeds and limits of elevation."""
