"""What a page and a room say to each other: one JSON object in each text message of a WebSocket.

A page begins with `Hello`. It is answered with `Welcome`, the latest match (`Began`, any `RecordPart`s and a
`CommandBatch`) and `RoomState`, in that order. So to recover from anything, a page connects again.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from playbench.rules import replay

VERSION = 2
NO_SLOT = -1

Row: TypeAlias = replay.Row
Choices: TypeAlias = dict[str, str | int]
"""What the host has chosen, of the game's options and its pacing's."""
Picks: TypeAlias = dict[str, str]
"""What one player plays with, such as a tank."""
Ack: TypeAlias = tuple[int, int, int]
"""A seat, the `sent` of its latest input, and the tick that the room's clock showed when that arrived."""
Face: TypeAlias = Literal["wave", "clap", "laugh", "gasp", "cry", "fume"]
Reason: TypeAlias = Literal[
    # These end the connection.
    "no-room",
    "other-game",
    "over",
    "full",
    "edition",
    "damaged",
    "limit",
    "elsewhere",
    "waiting",
    "nonsense",
    "flood",
    "too-large",
    # These refuse one message.
    "not-allowed",
    "out-of-turn",
    "out-of-order",
    "early",
]


class Hello(TypedDict):
    kind: Literal["hello"]
    version: int
    game: str
    editions: list[str]
    """Those that the page's rules can play."""
    room: str
    """Its code. An empty one makes a new room."""
    secret: str
    """32 random hexadecimal digits, which the page makes. Whoever brings them again is the same member."""
    nickname: str


class Choose(TypedDict):
    """The host's. It names only what changes, since a page may not have heard of its last change yet."""

    kind: Literal["choose"]
    choices: Choices


class Fill(TypedDict):
    """The host's, but anyone may empty a companion's slot of their own. Whoever had the slot watches."""

    kind: Literal["fill"]
    slot: int
    bot: str
    """A level, or nothing to leave the slot empty."""


class Sit(TypedDict):
    kind: Literal["sit"]
    slot: int
    """An empty one, or `NO_SLOT` to watch."""
    also: NotRequired[bool]
    """It is for a companion, who is another person at the same device."""


class Pick(TypedDict):
    """For a slot of one's own, or the host's for any. It names only what changes."""

    kind: Literal["pick"]
    slot: int
    picks: Picks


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
    ready: NotRequired[list[int]]
    """In a volley, where ticks are those of the page's own copy: its seats that have finished."""


class Aside(TypedDict):
    """A command from a seat that nobody waits for, such as one that is out. The room gives it its tick."""

    kind: Literal["aside"]
    match: int
    row: Row


class Input(TypedDict):
    """What a person does in a real-time match. One with no commands only shows that the page is there."""

    kind: Literal["input"]
    match: int
    sent: int
    """Milliseconds on any clock of the page's."""
    tick: int
    """The one that it asks for."""
    commands: list[tuple[str, float, float]]
    away: NotRequired[bool]
    """A bot is to play the seat until the next input."""


class Show(TypedDict):
    """Shows the room a drawing of one's own, in as many parts as it takes. An empty one takes it back."""

    kind: Literal["show"]
    label: str
    """Up to 32 characters, which differ when the drawing does."""
    text: str
    """URL-safe Base64."""
    more: NotRequired[bool]


class Look(TypedDict):
    """Asks for a member's drawing. A page waits for the answer before it asks for another."""

    kind: Literal["look"]
    member: int


class Emote(TypedDict):
    kind: Literal["emote"]
    face: Face


class Signal(TypedDict):
    """`stand-in` gives the AI the seat that all are waiting for, and `back` takes one's own back from it.

    `rematch` tells the others of a wish for one, `leave` gives a seat up for good, and `ping` is answered.
    """

    kind: Literal["stand-in", "back", "rematch", "leave", "ping"]


Request: TypeAlias = (
    Hello | Choose | Fill | Sit | Pick | Start | Move | Aside | Input | Show | Look | Emote | Signal
)


class Welcome(TypedDict):
    kind: Literal["welcome"]
    room: str
    you: int


class MatchConfig(TypedDict):
    edition: str
    seed: int
    setup: dict[str, object]
    players: list[str]
    nicknames: list[str]


class Began(TypedDict):
    kind: Literal["began"]
    match: int
    """Its number in the room."""
    config: MatchConfig
    members: list[int]
    """By seat. An AI's is 0, and one member may have several."""


class RecordPart(TypedDict):
    """The start of a long record. Its rows go before those of the next `CommandBatch`."""

    kind: Literal["record"]
    rows: list[Row]


class SealedMoves(TypedDict):
    since: int
    until: int
    rows: list[Row]


class CommandBatch(TypedDict):
    """A part of the match's record. It is in the store already, unless the match is in real time."""

    kind: Literal["batch"]
    since: int
    until: int
    rows: list[Row]
    lead: float
    """Seconds until `until` is due on screen. The room plays a flight or an AI's turn ahead of time."""
    digest: NotRequired[tuple[int, str]]
    """A tick, and the game's digest there."""
    unseen: NotRequired[bool]
    """It was played in private, up to a volley's launch, and takes no time on screen."""
    sealed: NotRequired[SealedMoves]
    """For a joining page alone: what the room holds of its own play in this volley."""
    asides: NotRequired[list[Row]]
    """Likewise, its asides that have no tick yet."""
    # The rest are for real time.
    acks: NotRequired[list[Ack]]
    """Of the inputs that have come since the last batch. Their commands act at `since` at the earliest."""
    standIns: NotRequired[list[int]]
    """The people's seats that a bot has played in it."""
    awaited: NotRequired[list[int]]
    """The clock stands, and the countdown waits for these seats' pages."""
    startsIn: NotRequired[float]
    """Seconds of the countdown."""


class MemberState(TypedDict):
    id: int
    nickname: str
    online: bool
    wins: int
    wantsRematch: bool
    drawing: str
    """The label of the one that they show, if any."""


class SlotState(TypedDict):
    picks: Picks
    member: int
    """Or 0."""
    bot: str
    wins: int
    """The AI's or the companion's, in this slot."""
    companion: bool
    """Its player is another person at the member's device."""


class TurnState(TypedDict):
    seat: int
    awaited: NotRequired[list[int]]
    """Where all play at once: the seats that are not ready. `seat` is then one of them."""
    since: NotRequired[int]
    """With `awaited`: the round's first tick."""
    beginsIn: float
    endsIn: NotRequired[float]
    standInIn: NotRequired[float]
    """With no timer: seconds until another player may hand the seat to the AI."""
    standIns: list[int]
    """The people's seats that the AI plays for now."""
    timeouts: list[int]
    """By seat, how many turns the timer has passed."""


class RoomState(TypedDict):
    kind: Literal["room"]
    members: list[MemberState]
    host: int
    slots: list[SlotState]
    choices: Choices
    turn: NotRequired[TurnState]
    """While a match is on."""
    stopped: bool
    """The last match was dropped, for its length, a fault in the rules or damage to its log."""


class Emoted(TypedDict):
    kind: Literal["emoted"]
    member: int
    face: Face


class Drawn(TypedDict):
    kind: Literal["drawn"]
    member: int
    label: str
    text: str
    """Empty if there is none."""


class Refused(TypedDict):
    kind: Literal["refused"]
    reason: Reason
    game: NotRequired[str]
    """With `other-game`: the room's."""


class Pong(TypedDict):
    kind: Literal["pong"]


News: TypeAlias = Welcome | Began | RecordPart | CommandBatch | RoomState | Emoted | Drawn | Refused | Pong


class RefusalError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
