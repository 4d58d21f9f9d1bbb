"""The one surface that all games offer to the page, the bots and the tests.

Each game's package also has `start(setup, chance) -> Game`, and `catalogue()`: the plain data from
which the build gives menus their numbers.
"""

from array import array
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

Setup: TypeAlias = Mapping[str, Any]
"""The choices made before a game starts, as plain data."""

Event: TypeAlias = dict[str, Any]
"""Something that the view shows once, named by its `kind`."""


class Command(NamedTuple):
    """One thing that a player does. A game ignores a command that it cannot obey just then."""

    name: str
    x: float = 0.0
    y: float = 0.0


class Frame(NamedTuple):
    """All that the view needs: small plain state, bulk state, and the events since the last frame."""

    state: dict[str, Any]
    arrays: dict[str, "array[Any]"]
    events: list[Event]


class Game(Protocol):
    @property
    def rate(self) -> int:
        """Ticks a second."""

    @property
    def outcome(self) -> str | None:
        """None until the game is over."""

    def step(self, commands: Sequence[Command]) -> None:
        """Obeys this tick's commands and plays one tick."""

    def frame(self) -> Frame:
        """Hands over the pending events, and changes nothing that the digest covers."""

    def digest(self) -> str: ...
