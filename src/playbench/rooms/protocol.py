"""What a page and a room say to each other: one JSON object in each text message of a WebSocket.

A page begins with `Hello`. It is answered with `Welcome`, the latest match (`Began`, then all of it in one
`Stretch`) and `RoomState`, in that order. So to recover from anything, a page connects again.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from playbench.rules import replay

VERSION = 1

Row: TypeAlias = replay.Row
Timer: TypeAlias = Literal[45, 90, 0]
Face: TypeAlias = Literal["wave", "clap", "laugh", "gasp", "cry", "fume"]
Reason: TypeAlias = Literal[
    # These end the connection.
    "no-room",
    "over",
    "full",
    "edition",
    "limit",
    "elsewhere",
    "waiting",
    "nonsense",
    "flood",
    # These refuse one message.
    "not-allowed",
    "out-of-turn",
    "out-of-order",
    "early",
]


class Choices(TypedDict):
    island: str
    rules: str
    timer: Timer
    """Seconds for a turn. 0 is no timer."""


class Hello(TypedDict):
    kind: Literal["hello"]
    version: int
    editions: list[str]
    """Those that the page's rules can play."""
    room: str
    """Its code. An empty one makes a new room."""
    secret: str
    """32 random hexadecimal digits, which the page makes. Whoever brings them again is the same member."""
    nickname: str


class Change(TypedDict):
    island: NotRequired[str]
    rules: NotRequired[str]
    timer: NotRequired[Timer]


class Choose(TypedDict):
    """The host's. It names only what changes, since a page may not have heard of its last change yet."""

    kind: Literal["choose"]
    choices: Change


class Fill(TypedDict):
    """The host's. Whoever had the chair watches."""

    kind: Literal["fill"]
    chair: int
    bot: str
    """A level, or nothing to leave the chair empty."""


class Sit(TypedDict):
    kind: Literal["sit"]
    chair: int
    """An empty one, or -1 to watch."""


class Start(TypedDict):
    """The host's."""

    kind: Literal["start"]


class Move(TypedDict):
    """The ticks that the seat on turn has played, from `since` up to `until`, and its commands in them."""

    kind: Literal["move"]
    match: int
    since: int
    until: int
    rows: list[Row]
    """As in a replay. The first counts its ticks from `since`."""


class Emote(TypedDict):
    kind: Literal["emote"]
    face: Face


class Signal(TypedDict):
    """`back` takes a seat back from the AI, `leave` gives it up for good, and `ping` is answered."""

    kind: Literal["back", "leave", "ping"]


Request: TypeAlias = Hello | Choose | Fill | Sit | Start | Move | Emote | Signal


class Welcome(TypedDict):
    kind: Literal["welcome"]
    room: str
    you: int


class MatchSetup(TypedDict):
    tanks: list[str]
    island: str
    rules: str


class MatchConfig(TypedDict):
    edition: str
    seed: int
    setup: MatchSetup
    players: list[str]
    nicknames: list[str]


class Began(TypedDict):
    kind: Literal["began"]
    match: int
    """Its number in the room."""
    config: MatchConfig
    members: list[int]
    """By seat. An AI's is 0."""


class Stretch(TypedDict):
    """A part of the match's record, which is in the store already."""

    kind: Literal["stretch"]
    since: int
    until: int
    rows: list[Row]
    lead: float
    """Seconds until `until` is due on screen. The referee plays a flight or an AI's turn ahead of time."""
    digest: NotRequired[tuple[int, str]]
    """A tick, and the game's digest there."""


class MemberState(TypedDict):
    id: int
    nickname: str
    online: bool
    wins: int


class ChairState(TypedDict):
    tank: str
    member: int
    """Or 0."""
    bot: str
    wins: int
    """The AI's, in this chair."""


class TurnState(TypedDict):
    seat: int
    beginsIn: float
    endsIn: NotRequired[float]
    standIns: list[int]
    """The people's seats that the AI plays for now."""


class RoomState(TypedDict):
    kind: Literal["room"]
    members: list[MemberState]
    host: int
    chairs: list[ChairState]
    choices: Choices
    turn: NotRequired[TurnState]
    """While a match is on."""
    stopped: bool
    """The last match was dropped, for its length or for a fault in the rules."""


class Emoted(TypedDict):
    kind: Literal["emoted"]
    member: int
    face: Face


class Refused(TypedDict):
    kind: Literal["refused"]
    reason: Reason


class Pong(TypedDict):
    kind: Literal["pong"]


News: TypeAlias = Welcome | Began | Stretch | RoomState | Emoted | Refused | Pong


class RefusalError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
