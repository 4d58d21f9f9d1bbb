"""The rooms' clock. It reads like Unix time, but no jump of the system clock moves it.

It runs by the monotonic clock, and the store keeps its latest reading, so that all processes have the same
time and a new one goes on where the last left off.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from playbench.rooms.stores.base import ClockReading, Store

LONGEST_STOP = 24 * 3600
"""Seconds that count at most while no server ran, since only the system clock can say how many those were."""
NEVER = ClockReading(0, 0)


class TimeSource(NamedTuple):
    monotonic: Callable[[], float] = time.monotonic
    system: Callable[[], float] = time.time


class RoomClock:
    def __init__(self, source: TimeSource, stall_seconds: float) -> None:
        self.monotonic = source.monotonic
        self.resumed_at = 0.0
        """When this process last came out of a stall. It asks for the time many times a second otherwise."""
        self._system = source.system
        self._stall_seconds = stall_seconds
        self._offset = source.system() - source.monotonic()
        self._last = 0.0
        self._is_set = False

    def now(self) -> float:
        now = self.at(self.monotonic())
        if now > self._last + self._stall_seconds:
            self.resumed_at = now
        self._last = now
        return now

    def at(self, monotonic: float) -> float:
        return monotonic + self._offset

    async def synchronise(self, store: Store) -> None:
        """Comes before any use of a room. Raises StoreError if the store cannot be written."""
        if not self._is_set:
            self._set(await store.share_time(NEVER))
        latest = await store.share_time(ClockReading(self.now(), self._system()))
        self._offset += max(0.0, latest.time - self.now())

    def _set(self, latest: ClockReading) -> None:
        if not self._is_set and latest != NEVER:
            stop = min(max(0.0, self._system() - latest.system_time), LONGEST_STOP)
            self._offset = latest.time + stop - self.monotonic()
            self.resumed_at = self._last = self.at(self.monotonic())
        self._is_set = True
