"""A room's log, as the stores keep it. It holds only what the rules cannot work out, and so no flight."""

from typing import Any, ClassVar, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from playbench.rooms.lobby import Lobby, Member
from playbench.rules.replay import Row

VERSION = 2


class _Versioned(Struct, frozen=True, kw_only=True, tag_field="kind"):
    version: Literal[2] = 2


class BaseEntry(_Versioned, frozen=True):
    at: float
    """On the rooms' clock."""
    whole: ClassVar[bool] = False
    """Whether it holds all of the room, so that the store may drop the entries before it."""


class LobbySet(BaseEntry, frozen=True, tag="lobby"):
    """A room without a match."""

    lobby: Lobby
    whole = True


class MatchStarted(BaseEntry, frozen=True, tag="start"):
    lobby: Lobby
    config: dict[str, Any]
    whole = True


class LobbyChanged(BaseEntry, frozen=True, tag="change"):
    """The latest match stays."""

    lobby: Lobby
    """Without its members."""
    members: tuple[Member | int, ...]
    """One who is as before is only an id."""

    @classmethod
    def between(cls, before: Lobby, after: Lobby, now: float) -> Self:
        members = tuple(one.id if one in before.members else one for one in after.members)
        return cls(now, replace(after, members=()), members)

    def applied_to(self, before: Lobby) -> Lobby:
        known = {member.id: member for member in before.members}
        members = (known.get(one) if isinstance(one, int) else one for one in self.members)
        return replace(self.lobby, members=tuple(filter(None, members)))


class TicksPlayed(BaseEntry, frozen=True, tag="ticks"):
    """The match's next ticks. The first row counts from the tick that the match had reached."""

    by: Literal["player", "ai", "timer"]
    until: int
    rows: list[Row]


class MovesSealed(BaseEntry, frozen=True, tag="sealed"):
    """What some seats have played in private, in a round that all play at once. Rows count from `since`."""

    by: Literal["player", "ai", "timer"]
    seats: list[int]
    since: int
    until: int
    rows: list[Row]
    ready: list[int]
    """Those of them that have finished."""


class AsideGiven(BaseEntry, frozen=True, tag="aside"):
    """A command from a seat that nobody waits for."""

    row: Row


class StandInSet(BaseEntry, frozen=True, tag="stand-in"):
    """The AI takes a person's seat over, or gives it back."""

    seat: int
    standing_in: bool


class TicksSaved(BaseEntry, frozen=True, tag="saved"):
    """A real-time match's next ticks, which pages have seen. Its rows count from the last such entry."""

    keeper: str
    """The process that runs the match's clock from here on."""
    until: int
    rows: list[Row]


Moves: TypeAlias = TicksPlayed | MovesSealed
MatchEntry: TypeAlias = TicksPlayed | MovesSealed | AsideGiven | StandInSet | TicksSaved
Entry: TypeAlias = LobbySet | MatchStarted | LobbyChanged | MatchEntry
