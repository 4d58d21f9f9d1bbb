"""What a page and its worker say to each other in a real-time match."""

from collections.abc import Sequence
from typing import TypedDict

from playbench.rules.game import Plain
from playbench.worker.protocol import Frame


class LiveLink(TypedDict):
    """How a page stands with its room."""

    heard: Sequence[Plain]
    """The batches that have come since the last call."""
    connection: int
    """Another for each, and 0 while there is none."""
    time: float
    """In seconds. Unlike the game's clock, it never waits for a slow frame."""
    away: bool
    """The player is not at the controls, so a bot is to play."""


class Outgoing(TypedDict):
    """The fields of the room's `Input`."""

    sent: int
    tick: int
    commands: list[tuple[str, float, float]]
    away: bool


class LiveFrame(Frame):
    outgoing: Outgoing | None
    disagrees: bool
    """Even the room's own record, played afresh, does not reach the room's digest."""


class CatchingUp(TypedDict):
    """The answer in place of a frame, while the page is far behind. It is to ask again at once."""

    progress: float
