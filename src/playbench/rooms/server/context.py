"""What all the rooms in one process share."""

import logging
from collections.abc import Iterable
from math import inf
from secrets import token_hex

from playbench.rooms.game import OnlineGame
from playbench.rooms.limits import Limits
from playbench.rooms.server.process.clock import RoomClock, TimeSource
from playbench.rooms.server.process.courier import Courier
from playbench.rooms.server.process.helpers import HelperError, Helpers
from playbench.rooms.server.process.scheduler import Metronome, Scheduler
from playbench.rooms.stores.base import Store, StoreError

QUIET_SECONDS = 60
"""Between two lines in the log about an outage."""

logger = logging.getLogger("playbench.rooms")


class ServerContext:
    def __init__(self, games: Iterable[OnlineGame], store: Store, limits: Limits, time: TimeSource) -> None:
        self.name = token_hex(8)
        self.games = {game.definition.name: game for game in games}
        self.store = store
        self.limits = limits
        self.clock = RoomClock(time, limits.stall_seconds)
        self.scheduler = Scheduler()
        self.metronome = Metronome()
        self.courier = Courier(store, self.name)
        self.helpers = Helpers(self.games, limits.helper_seconds)
        self._logged_at = -inf

    async def check_store(self) -> None:
        """Raises StoreError if it cannot be written."""
        await self.clock.synchronise(self.store)

    def log_outage(self, error: StoreError | HelperError) -> None:
        if self.clock.monotonic() >= self._logged_at + QUIET_SECONDS:
            self._logged_at = self.clock.monotonic()
            part = "their store" if isinstance(error, StoreError) else "a helper process"
            logger.warning("Rooms are waiting for %s: %s", part, error)
