"""What happens between one picture and the next."""

from typing import Literal, TypeAlias, TypedDict

from playbench.rules.crazy_tanks.protocol.terms import Cargo, Cause, Change, Fate, Point, Surface, Tool


class PropState(TypedDict):
    id: int
    slot: str
    position: Point
    scale: float
    turn: float
    """Degrees about Y."""
    holds: Cargo | None


class Patch(TypedDict):
    column: int
    row: int
    columns: int
    rows: int


class GroundChanged(Patch):
    """At most one a picture. The first picture's is the whole field, whose border never changes."""

    kind: Literal["ground"]


class ScorchState(TypedDict):
    """As in the "blast" that left it."""

    ammo: str
    position: Point
    reach: float
    radius: float


class Planted(TypedDict):
    """Only in the first picture."""

    kind: Literal["scenery"]
    props: list[PropState]
    scorches: list[ScorchState]
    """Oldest first."""
    vent: Point | None
    """The floor of a volcano's crater."""


class PropChanged(TypedDict):
    """After any change but "dropped" it is gone. A "fallen" palm topples towards `bearing`."""

    kind: Literal["prop"]
    id: int
    slot: str
    change: Change
    position: Point
    bearing: float


class Previewed(TypedDict):
    """The reference shot of the seat on turn, when it has changed."""

    kind: Literal["preview"]
    seat: int
    landing: Point
    normal: Point
    water: bool
    seconds: float
    top: Point
    leap: Point | None
    """Where a jump would land, if the tank has one."""


class TurnBegan(TypedDict):
    """Also in the first picture, whatever the phase. In a volley, only the seat's own page is told."""

    kind: Literal["turn"]
    seat: int
    round: int


class VolleyBegan(TypedDict):
    kind: Literal["volley"]
    round: int


class Readied(TypedDict):
    """A seat has played its part in a volley."""

    kind: Literal["ready"]
    seat: int


class Move(TypedDict):
    seat: int
    start: Point
    stop: Point


class Revealed(TypedDict):
    """All are ready, and the tanks set out to where they went in private."""

    kind: Literal["reveal"]
    moves: list[Move]


class Regrown(TypedDict):
    """Props that a private turn took away stand again, since the page no longer shows that turn."""

    kind: Literal["regrown"]
    props: list[PropState]


class Passed(TypedDict):
    kind: Literal["pass"]
    seat: int


class Released(TypedDict):
    kind: Literal["release"]
    seat: int
    power: float


class AtTank(TypedDict):
    seat: int
    position: Point


class Launched(AtTank):
    kind: Literal["launch"]
    ammo: str
    direction: Point


class Bumped(AtTank):
    """It has ended a volley's move in another tank's place, and backs off."""

    kind: Literal["bump"]


class Split(TypedDict):
    kind: Literal["split"]
    position: Point


class Bounced(TypedDict):
    """A small "blast" with ammo "bounce" comes with it."""

    kind: Literal["bounce"]
    position: Point
    normal: Point


class Blast(TypedDict):
    kind: Literal["blast"]
    by: int
    ammo: str
    """A shell's name, "bomblet" or "bounce"."""
    position: Point
    surface: Surface
    reach: float
    radius: float
    """Of the crater, like `depth`, and 0 if none was dug. A mound of sand has a negative depth."""
    depth: float


class Damaged(AtTank):
    kind: Literal["damage"]
    amount: int
    """Armour really lost."""
    cause: Cause
    direct: bool
    by: int


class Repaired(AtTank):
    kind: Literal["repair"]
    amount: int


class Thudded(AtTank):
    """A thrown tank lands, or hits the sea."""

    kind: Literal["thud"]
    speed: float
    water: bool


class Destroyed(AtTank):
    kind: Literal["destroyed"]
    fate: Fate
    by: int | None
    """The seat whose shot or fire did it."""
    decisive: bool
    """Whether it decides the match."""


class TideRose(TypedDict):
    """The sea begins to rise. The `last` tide rises until one team is left."""

    kind: Literal["tide"]
    to: float
    last: bool


class Dropped(TypedDict):
    """A crate that comes down by parachute."""

    kind: Literal["drop"]
    prop: PropState
    seconds: float


class PickedUp(AtTank):
    kind: Literal["pickup"]
    tool: Tool


class Jumped(AtTank):
    kind: Literal["jump"]
    landing: Point


class Shielded(AtTank):
    """Its shield takes a shot, and is gone."""

    kind: Literal["shielded"]


class Ignited(TypedDict):
    kind: Literal["ignite"]
    id: int
    position: Point


class FireOut(TypedDict):
    kind: Literal["fire-out"]
    id: int
    position: Point
    doused: bool


class Ended(TypedDict):
    kind: Literal["over"]
    winner: int | None
    byShot: bool
    """Whether the last shot decided it, and not a fire or the tide."""


Event: TypeAlias = (
    GroundChanged
    | Planted
    | PropChanged
    | Previewed
    | TurnBegan
    | VolleyBegan
    | Readied
    | Revealed
    | Regrown
    | Bumped
    | Passed
    | Released
    | Launched
    | Split
    | Bounced
    | Blast
    | Damaged
    | Repaired
    | Thudded
    | Destroyed
    | TideRose
    | Dropped
    | PickedUp
    | Jumped
    | Shielded
    | Ignited
    | FireOut
    | Ended
)
