"""What happens between one picture and the next."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from playbench.rules.odd_arms.protocol.terms import (
    Area,
    Circle,
    Point,
)


class Seated(TypedDict):
    seat: NotRequired[int]
    """Whose it is, if it is a player's and not the first seat's."""


class Hit(Point):
    kind: Literal["hit"]
    id: int
    damage: float
    crit: bool


class Killed(Point):
    kind: Literal["kill"]
    id: int
    enemy: int


class Hurt(Seated):
    kind: Literal["hurt"]
    damage: int


class PickedUp(Seated):
    kind: Literal["pickup"]
    xp: int


class Upgraded(Seated):
    kind: Literal["upgrade"]
    id: str


class Burst(Circle, Seated):
    kind: Literal["splash", "nova", "blast"]


class Passed(Seated):
    kind: Literal["shoot", "throw", "dash", "level-up", "warning", "surge", "frenzy"]


class NightPassed(Seated):
    kind: Literal["capsule", "golden", "reroll", "furious", "won", "overtime"]


class Named(Seated):
    kind: Literal["tell", "announce", "perk", "evolve"]
    id: str


class BossNews(Point):
    kind: Literal["boss", "boss-down"]
    id: str


class Struck(Area):
    kind: Literal["strike"]
    source: str


class Effect(Circle):
    kind: Literal["effect"]
    name: str


class Arc(Point, TypedDict):
    kind: Literal["arc"]
    name: str
    toX: float
    toZ: float


class Healed(Seated):
    kind: Literal["heal"]
    hp: int


class Fell(Seated):
    kind: Literal["down"]


class WoundUp(Seated):
    kind: Literal["wound-up"]
    by: int


class NovasJoined(Circle, Seated):
    """It follows the `nova` of the last to join, and comes again, larger, for a third and a fourth."""

    kind: Literal["joined-nova"]
    seats: list[int]


PartyEvent: TypeAlias = Fell | WoundUp | NovasJoined
OwnEvent: TypeAlias = Hurt | PickedUp | Upgraded | Burst | Passed | NightPassed | Named | Healed | PartyEvent
NightEvent: TypeAlias = NightPassed | Named | BossNews | Struck | Effect | Arc | Healed
Event: TypeAlias = Hit | Killed | Hurt | PickedUp | Upgraded | Burst | Passed | NightEvent | PartyEvent
