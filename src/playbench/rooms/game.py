"""All that rooms know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from playbench.rooms.match.pacing import Pacing
from playbench.rooms.protocol import Choices, Picks
from playbench.rules.game import GameDefinition, Plain, PlayerMaker

Options = Mapping[str, Sequence[str | int]]


class OnlineGame(ABC):
    """Its instances hold nothing, so that one reaches a helper process by its class's name."""

    definition: ClassVar[GameDefinition[Any]]
    bots: ClassVar[Mapping[str, PlayerMaker]]
    """Those that a host may seat."""
    pacing: ClassVar[type[Pacing]]
    fewest_seats: ClassVar[int] = 2
    rotates_seats: ClassVar[bool] = True
    """Whether the first seat goes round from match to match."""
    shares_devices: ClassVar[bool] = False
    """Whether several people may play from one page."""

    @abstractmethod
    def options(self, edition: str) -> Options:
        """What a host may choose of the setup. A new room has the first of each."""

    @abstractmethod
    def slots(self, edition: str) -> Sequence[Picks]:
        """A new lobby's slots, by what each one's player starts with."""

    @abstractmethod
    def setup(self, choices: Choices, seats: Sequence[Picks]) -> Plain:
        """For a match between the slots that are taken, in the order of their seats.

        Raises RefusalError if they make no match.
        """

    def pick_options(self, edition: str) -> Options:  # noqa: ARG002
        """What a slot's player may change of its picks."""
        return {}

    def pacing_for(self, choices: Choices) -> type[Pacing]:  # noqa: ARG002
        return self.pacing

    def all_options(self, edition: str) -> Options:
        return {**self.options(edition), **self.pacing.options}

    def allows_choice(self, edition: str, name: str, value: str | int) -> bool:
        return value in self.all_options(edition).get(name, ())

    def allows_picks(self, edition: str, picks: Picks, changes: Picks) -> bool:  # noqa: ARG002
        """Whether a slot that has `picks` may have these changes."""
        options = self.pick_options(edition)
        return all(value in options.get(name, ()) for name, value in changes.items())
