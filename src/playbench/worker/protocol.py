"""What every page and its worker say to each other. Each game's `protocol.py` types its own part."""

from collections.abc import Sequence
from typing import NotRequired, TypeAlias, TypedDict

from playbench.rules import replay
from playbench.rules.game import Plain
from playbench.rules.replay import GameConfig, Result

Stamped: TypeAlias = tuple[float, str, float, float, int]
"""A command's time on the game's clock, in seconds, then its fields."""
Row: TypeAlias = replay.Row
Cause: TypeAlias = replay.Cause


class Frame(TypedDict):
    state: Plain
    arrays: Plain
    events: Sequence[Plain]
    time: float
    """On the game's clock, which also runs while the game rests."""
    tick: float
    """Seconds in one."""
    ticks: int
    """How many have been played."""
    recorded: list[Row]
    """What the replay has gained since the last frame."""
    cut: bool
    """It does not follow from the last frame, and is whole."""
    config: GameConfig | None
    """With a cut."""
    catalogue: Plain | None
    """With a cut: the tables of this game's own edition and tuning."""
    outcome: str | None
    result: Result | None
    """With an outcome."""


class Refusal(TypedDict):
    """The answer in place of the usual one, when a replay or a config cannot be played."""

    refused: Cause
    game: str
    """The one that a file is of, if it got as far as saying."""
    between: NotRequired[tuple[int, int]]
    """The seconds between which its game went another way, if a checkpoint shows it."""


class Mark(TypedDict):
    kind: str
    ticks: int


class Timeline(TypedDict):
    """A replay that is being watched."""

    config: GameConfig
    ticks: int
    slowed: bool
    marks: list[Mark]
    drawings: list[str]
    """By seat, if the file has any. They are not checked."""


class Limits(TypedDict):
    """Of a replay."""

    bytes: int
    commands: int
    seconds: int


class Move(TypedDict):
    since: int
    until: int
    rows: list[Row]
    ready: NotRequired[list[int]]
    """In a volley: the page's seats that have finished by `until`."""


class Link(TypedDict):
    """How a page stands with its room."""

    heard: Sequence[Plain]
    """The batches of the room's record that have come since the last frame."""
    lead: float
    """Seconds until the end of the last of all is due on screen."""
    connection: int
    """Another for each, and 0 while there is none."""
    draft: NotRequired[Move]
    """With a page's first frame: the last that an earlier page of this seat gave."""


class SharedFrame(Frame):
    move: Move | None
    """To send to the room."""
    draft: Move | None
    """To keep in case of a reload: what the room has not confirmed."""
    held: bool
    """The game stands still until the room confirms the page's own move."""
    following: bool
    """The page's own seat is on turn, but the room has its commands already."""
    disagrees: bool
    """Even the room's own record, played afresh, does not reach the room's digest."""


class Facts(TypedDict):
    """What a page knows of its definition before Python has started."""

    rate: int
    editions: list[str]
    rankedBy: list[str]
    bots: list[str]
    held: list[str]
    marked: list[str]
    limits: Limits
