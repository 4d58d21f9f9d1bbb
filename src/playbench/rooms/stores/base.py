"""What rooms ask of a store. It reads no clock of its own, so that no jump of one deletes a room."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

SWEPT_AT_ONCE = 50


class StoreError(Exception):
    """The store did not answer, or cannot write. An append that raises this may have happened or not."""


class Append(NamedTuple):
    position: int
    entry: bytes
    whole: bool
    """Whether it drops all the entries before it."""
    previous: bytes
    """The entry that it must follow."""
    at: float


class ClockReading(NamedTuple):
    time: float
    """On the rooms' clock."""
    system_time: float


class Subscriber(NamedTuple):
    """What one process does when it hears of a room from the others. Word may be lost, but never the log."""

    on_entry: Callable[[int, bytes], None]
    """Takes a new entry's position, and the entry."""
    on_note: Callable[[bytes], None]
    on_subscribed: Callable[[], None]
    """Called after each break too: before then, anything may have been missed."""


class Store(Protocol):
    """Positions count from 1, without gaps. Any call that is awaited may raise StoreError."""

    shared: bool
    """Whether it is meant for several processes."""

    async def append(self, room: str, append: Append) -> bool:
        """Refuses unless its position is the next. Returns once the entry is safe."""

    async def read(self, room: str, position: int) -> list[tuple[int, bytes]]:
        """The entries from that position on."""

    async def keep_drawing(self, room: str, member: int, drawing: bytes) -> None:
        """In place of the member's last. An empty one deletes it, and so does the room's sweep."""

    async def drawing(self, room: str, member: int) -> bytes:
        """Empty if there is none."""

    async def count(self) -> int:
        """Of rooms."""

    async def sweep(self, before: float) -> int:
        """Deletes a few of the rooms that last changed before then, and says how many."""

    async def share_time(self, reading: ClockReading) -> ClockReading:
        """Keeps and returns the latest of all readings and changes to rooms. It always writes."""

    async def publish(self, room: str, sender: str, note: bytes) -> None:
        """Passes a note to the room's subscribers, this process's included."""

    async def tell(self, process: str, note: bytes) -> None:
        """Passes a note to the process that has subscribed by its own name, and keeps nothing."""

    async def notes(self, room: str) -> list[bytes]:
        """Each sender's latest. They are kept for a minute."""

    def subscribe(self, room: str, subscriber: Subscriber | None) -> None:
        """None ends the subscription."""

    async def run(self) -> None:
        """Does the store's own chores until it is cancelled, and then closes it."""
