"""A room's log, as the stores keep it. It holds only what the rules cannot work out, and so no flight."""

from typing import Literal, TypeAlias

from msgspec import Struct, field, json

from playbench.rooms.lobby import Lobby
from playbench.rooms.protocol import MatchConfig
from playbench.rules.replay import Row


class Dated(Struct, frozen=True, tag=str.lower, tag_field="kind"):
    at: float
    """Unix time."""

    @property
    def whole(self) -> bool:
        """Whether it holds all of the room, so that the store may drop the entries before it."""
        return False


class Opened(Dated, frozen=True):
    """A room without a match."""

    lobby: Lobby

    @property
    def whole(self) -> bool:
        return True


class Started(Opened, frozen=True):
    config: MatchConfig = field(name="opening")
    members: list[int]


class Arranged(Dated, frozen=True):
    """The lobby has changed, and the latest match stays."""

    lobby: Lobby


class Played(Dated, frozen=True):
    """The seat on turn's next ticks. The first row counts from the tick that the match had reached."""

    by: Literal["player", "ai", "timer"]
    until: int
    rows: list[Row]


class Returned(Dated, frozen=True):
    seat: int


Entry: TypeAlias = Opened | Started | Arranged | Played | Returned

ENTRIES: "json.Decoder[Entry]" = json.Decoder(Entry)
