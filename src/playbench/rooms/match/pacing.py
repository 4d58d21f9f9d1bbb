"""A pacing says who may play when, and plays for those who do not. `turns` has the one for games in turns.

Only `apply` changes a match, and only by an entry that the store has taken. The long jobs are generators
that yield at each tick, so that a server can share its time among rooms.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Generator, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from playbench.rooms.log.entries import MatchStarted, StandInSet, TicksPlayed
from playbench.rooms.match.match import Match
from playbench.rooms.protocol import CommandBatch, Move, TurnState
from playbench.rules.game import PlayerMaker

Bots = Mapping[str, PlayerMaker]


class Attendance(NamedTuple):
    members: Container[int]
    """Those who have not left the room."""
    online: Container[int]
    not_before: float
    """Until then nobody loses a turn, since they may have had no way to play it."""


class Pacing(ABC):
    options: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    """What a host may choose of it. A new room has the first of each."""

    def __init__(self, match: Match, started: MatchStarted) -> None:
        self.match = match
        self.shown_at = started.at
        """When the tick that the match has reached is due on screen."""

    def lead(self, now: float) -> float:
        return round(max(0.0, self.shown_at - now), 3)

    def rewind(self, seconds: float) -> None:
        """The entries so far were dated by a clock that was this far ahead."""
        self.shown_at -= seconds

    @abstractmethod
    def accept(self, move: Move, member: int, attendance: Attendance, now: float) -> TicksPlayed:
        """Raises RefusalError for a move that is not that member's to make."""

    @abstractmethod
    def hand_over(self, asker: int, attendance: Attendance, now: float) -> StandInSet:
        """Gives the AI the seat for which the member `asker` is waiting, or raises RefusalError."""

    @abstractmethod
    def take_back(self, member: int, now: float) -> StandInSet | None:
        """For a person who has returned."""

    @abstractmethod
    def due(self, attendance: Attendance) -> float:
        """When the room itself must play."""

    @abstractmethod
    def play_due(self, bots: Bots, attendance: Attendance, now: float) -> Generator[None, None, TicksPlayed]:
        """What the room plays then."""

    @abstractmethod
    def apply(self, entry: TicksPlayed | StandInSet, bots: Bots, now: float) -> Iterator[CommandBatch | None]:
        """Yields what pages are to be sent as it becomes ready."""

    @abstractmethod
    def state(self, attendance: Attendance, now: float) -> TurnState:
        """For the pages, which are sent it again when it differs for one and the same `now`."""
