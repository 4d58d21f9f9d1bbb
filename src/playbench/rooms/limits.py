"""How much a client may ask. docs/online.md states each of these."""

from typing import NamedTuple

from playbench.token_bucket import Pace

WATCHERS = 20
DRAWING_BYTES = 256_000
KEPT_SECONDS = 7 * 24 * 3600


class Limits(NamedTuple):
    rooms: int = 50_000
    match_bytes: int = 8_000_000
    """Of one match's moves in the log."""
    joins: int = 500
    """During one match."""
    lobby_bytes: int = 1_000_000
    """Of changes to the lobby, after which a finished match is no longer kept."""
    hello_seconds: float = 10
    stall_seconds: float = 1
    """A server that did nothing for this long was frozen, and players could not reach it."""
    helper_seconds: float = 5
    """A helper process that takes longer over a short job is replaced."""
    unsent: int = 500_000
    """Characters of news that may wait for a slow reader."""
    messages: Pace = Pace(100, 25)
    emotes: Pace = Pace(3, 0.5)
    looks: Pace = Pace(20, 0.5)
    """At others' drawings."""
    # The rest are for each address, in each process.
    sockets: int = 500
    real_time_rooms: int = 40
    """That it is connected to."""
    helpers: int = 1
    connections: Pace = Pace(1000, 20)
    new_rooms: Pace = Pace(200, 200 / 86_400)
    drawings: Pace = Pace(200, 0.05)
    starts: Pace = Pace(100, 0.2)
    failed_joins: Pace = Pace(120, 0.2)
