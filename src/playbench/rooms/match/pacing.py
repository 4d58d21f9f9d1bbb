"""A pacing says who may play when, and plays for those who do not.

Only `apply` changes a match, by an entry that the store has taken, unless the match is in real time. The long
jobs are generators that yield at each tick, so that a server can share its time among rooms.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Generator, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from playbench.rooms.log.entries import MatchEntry, MatchStarted, StandInSet
from playbench.rooms.match.match import Match
from playbench.rooms.protocol import Aside, CommandBatch, Move, RefusalError, TurnState
from playbench.rules.game import PlayerMaker

Bots = Mapping[str, PlayerMaker]


class Attendance(NamedTuple):
    members: Container[int]
    """Those who have not left the room."""
    online: Container[int]
    not_before: float
    """Until then nobody loses a turn, since they may have had no way to play it."""
    process: str = ""
    """The name of the one that asks."""


class DivergedError(Exception):
    """This process has played ticks that the store does not have, and never will."""


class Pacing(ABC):
    options: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    """What a host may choose of it. A new room has the first of each."""

    def __init__(self, match: Match, started: MatchStarted) -> None:
        self.match = match
        self.shown_at = started.at
        """When the tick that the match has reached is due on screen."""

    @property
    def over(self) -> bool:
        """By what the store has."""
        return self.match.over

    def lead(self, now: float) -> float:
        return round(max(0.0, self.shown_at - now), 3)

    def rewind(self, seconds: float) -> None:
        """The entries so far were dated by a clock that was this far ahead."""
        self.shown_at -= seconds

    def accept(self, move: Move, member: int, attendance: Attendance, now: float) -> MatchEntry:  # noqa: ARG002
        """Raises RefusalError for a move that is not that member's to make."""
        raise RefusalError("not-allowed")

    def accept_aside(self, aside: Aside, member: int, now: float) -> MatchEntry:  # noqa: ARG002
        raise RefusalError("not-allowed")

    def with_secrets(self, batch: CommandBatch, member: int) -> CommandBatch:  # noqa: ARG002
        """Adds to a joining page's batch what the room holds of that member's, and tells nobody else."""
        return batch

    def hand_over(self, asker: int, attendance: Attendance, now: float) -> StandInSet:  # noqa: ARG002
        """Gives the AI the seat for which the member `asker` is waiting, or raises RefusalError."""
        raise RefusalError("not-allowed")

    def take_back(self, member: int, now: float) -> StandInSet | None:  # noqa: ARG002
        """For a person who has returned."""
        return None

    @abstractmethod
    def due(self, attendance: Attendance) -> float:
        """When the room itself must play."""

    @abstractmethod
    def play_due(self, bots: Bots, attendance: Attendance, now: float) -> Generator[None, None, MatchEntry]:
        """What the room plays then."""

    @abstractmethod
    def apply(self, entry: MatchEntry, bots: Bots, now: float) -> Iterator[CommandBatch | None]:
        """Yields what pages are to be sent as it becomes ready."""

    @abstractmethod
    def state(self, attendance: Attendance, now: float) -> TurnState:
        """For the pages, which are sent it again when it differs for one and the same `now`."""
