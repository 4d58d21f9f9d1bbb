"""All that rooms know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from playbench.rooms.match.pacing import Pacing
from playbench.rooms.protocol import Choices, Picks
from playbench.rules.game import GameDefinition, Plain, PlayerMaker


class OnlineGame(ABC):
    """Its instances hold nothing, so that one reaches a helper process by its class's name."""

    definition: ClassVar[GameDefinition[Any]]
    bots: ClassVar[Mapping[str, PlayerMaker]]
    """Those that a host may seat."""
    pacing: ClassVar[type[Pacing]]
    fewest_seats: ClassVar[int] = 2

    @abstractmethod
    def options(self, edition: str) -> Mapping[str, Sequence[str]]:
        """What a host may choose of the setup. A new room has the first of each."""

    @abstractmethod
    def slots(self, edition: str) -> Sequence[Picks]:
        """A new lobby's slots, by what each one's player starts with."""

    @abstractmethod
    def setup(self, choices: Choices, seats: Sequence[Picks]) -> Plain:
        """For a match between the slots that are taken, in the order of their seats."""

    def all_options(self, edition: str) -> Mapping[str, Sequence[str | int]]:
        return {**self.options(edition), **self.pacing.options}
