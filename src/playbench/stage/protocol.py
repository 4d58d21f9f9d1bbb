"""What the Lab's page and the stage's worker say to each other."""

from collections.abc import Sequence
from typing import NotRequired, TypeAlias, TypedDict

from playbench.rules.game import Plain

Answer: TypeAlias = tuple[int, Sequence[tuple[str, float, float]]]
"""The tick at which a bot was asked, and its commands."""


class Judgement(TypedDict):
    outcome: str | None
    """None for a game that stopped before its end."""
    ticks: int
    seconds: float
    figures: dict[str, float]
    rank: list[float]
    """Compare two games by these, in order. More is better."""
    verdict: Plain | None
    """Of a lesson's goal."""


class Lead(TypedDict):
    """How far the run on screen has been played ahead."""

    reached: Judgement
    more: bool
    """It could go further with what it has been given."""


class Branch(TypedDict):
    """A value, as the inspector shows it."""

    key: str
    """What follows its parent's name to get it, such as `"hero"` or `0`."""
    text: str
    """Its Python spelling, cut short."""
    kind: str
    """Its type's name."""
    size: NotRequired[int]
    parts: NotRequired[list["Branch"]]
    """The first of them, if there are many."""


class Seen(TypedDict):
    tick: int
    view: Branch
