"""What a bot sees. The Lab's reference shows each key's docstring to children."""

from array import array
from typing import TypedDict

from playbench.rules.crazy_tanks.protocol.terms import Cargo, Phase, Point, RuleSet, Turns


class Place(TypedDict):
    x: float
    """Metres east of the map's middle. West is below 0."""
    y: float
    """Its height, in metres."""
    z: float
    """Metres south of the map's middle. North is below 0."""


class Circle(Place):
    radius: float
    """Metres from its middle to its edge."""


class SeenFire(Circle):
    actions: int
    """How many more turns it burns for."""


class SeenCrate(Place):
    holds: Cargo
    """What is inside: "repair", "jump", "shield" or "sand"."""


class SeenWind(TypedDict):
    x: float
    """How fast it blows to the east. Below 0, it blows to the west."""
    z: float
    """How fast it blows to the south. Below 0, it blows to the north."""
    speed: float
    """How strong it is, in metres a second."""


class SeenChassis(TypedDict):
    joint: float
    """How high above the tracks the barrel begins."""
    barrel: float
    """How long the barrel is."""


class SeenTank(Place):
    """Its place is the middle of the hull's underside."""

    armour: int
    """Its health. At 0 it is wrecked."""
    alive: bool
    """True until it is wrecked or drowned."""
    bearing: float
    """Where its turret points, in degrees: 0 is north and 90 is east."""
    elevation: float
    """How high its barrel is raised, in degrees."""
    mark: Place | None
    """Where its last shell first fell, or None before it has fired."""
    ammo: int
    """The number of the shell that it has loaded."""
    stock: list[int | None]
    """How many it has left of each shell, by number. None means no end of them."""
    target: int
    """The seat of the rival that it last chose."""
    seat: int
    """Its number, counted from 0."""
    team: int
    """Tanks with the same number are friends."""
    colour: str
    """The colour of its paint, such as "green"."""
    model: str
    """Which tank it is: "jade", "ember" or "bolt"."""
    chassis: SeenChassis
    """Its measurements, in metres."""
    normal: Point
    """The way that its roof faces, as x, y and z. On flat ground it is (0, 1, 0)."""
    shield: bool
    """High Tide: True while a shield will stop the next hit."""
    jumps: int
    """High Tide: how many jumps it has left."""
    dealt: int
    """How much armour it has taken from its rivals."""
    ready: bool
    """Volley: True once it has chosen its shot."""


class Ground(TypedDict):
    columns: int
    """How many heights each row has."""
    rows: int
    """How many rows there are."""
    heights: array  # type: ignore[type-arg]
    """The ground's heights a metre apart, row after row. The middle one is at x = 0, z = 0."""
    peak: float
    """No ground is higher than this."""


class View(TypedDict):
    phase: Phase
    """When your bot is asked, it is "aiming" or "charging"."""
    charge: float
    """The power that has built up while charging, from 0 to 100."""
    tanks: list[SeenTank]
    """Every tank, in the order of their seats."""
    seat: int
    """Your own tank's number in the list of tanks."""
    wind: SeenWind
    """It pushes shells aside, and changes every turn."""
    ammunition: list[str]
    """The shells' names. A name's place in this list is that shell's number."""
    round: int
    """It starts at 1, and grows when every tank has had a turn."""
    turn: int
    """The seat whose turn it is."""
    turns: Turns
    """Either "alternate", or "volley", in which all tanks choose in secret and fire together."""
    played: int
    """How many turns or volleys are over."""
    movement: float
    """How many more metres the tank may drive this turn."""
    crates: list[SeenCrate]
    """Drive over one to take what it holds."""
    fires: list[SeenFire]
    """They burn any tank that stands in them."""
    rocks: list[Circle]
    """They stop shells and tanks."""
    ground: Ground
    """A map of the island's heights."""
    island: str
    """The kind of island, such as "volcano"."""
    rules: RuleSet
    """Either "classic", or "high-tide", in which the sea rises."""
    sea: float
    """The height of the sea."""
    next_sea: float
    """The height of the sea in the next round."""
    ballistics: dict[str, float]
    """The numbers that shells fly by, such as "gravity". Print it to see them all."""
