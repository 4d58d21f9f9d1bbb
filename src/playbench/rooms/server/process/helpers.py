"""Helper processes, which start and rebuild matches so that the server's own process never stalls."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, fail_after, to_process

from playbench.rooms.game import OnlineGame
from playbench.rooms.log.entries import TicksSaved
from playbench.rooms.log.reader import read_entry
from playbench.rooms.room import Room, rebuild

LONG_LOG = 2000
"""Entries. A longer log may take seconds."""
LONG_JOB = 8
"""How many times as long as a short one it may take."""
SHORT_JOB_TICKS = 10_000
"""For so many ticks in real time, a job may take as long again."""
ATTEMPTS = 4

Outcome = TypeVar("Outcome")


class HelperError(Exception):
    """A helper process has died, or does not answer."""


class LatestFirst:
    """A semaphore. Whoever comes after a flood from the same address does not wait for all of it."""

    def __init__(self, permits: int) -> None:
        self._free = permits
        self._waiting: list[asyncio.Future[None]] = []

    @asynccontextmanager
    async def permit(self) -> AsyncIterator[None]:
        while not self._free:
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]
        self._free -= 1
        try:
            yield
        finally:
            self._free += 1
            self._waiting = [waiter for waiter in self._waiting if not waiter.cancelled()]
            if self._waiting:
                self._waiting.pop().set_result(None)


class Helpers:
    def __init__(self, games: Mapping[str, OnlineGame], seconds: float) -> None:
        """`seconds` is how long a short job may take at its first attempt."""
        self._games = games
        self._seconds = seconds
        # Three queues, so that no new match waits for a long one's rebuilding, and no check for either.
        self._short_jobs = asyncio.Semaphore(max(2, os.cpu_count() or 0))
        self._long_jobs, self._checks = asyncio.Lock(), asyncio.Lock()

    async def rebuild(self, log: Sequence[bytes], address: LatestFirst) -> Room:
        seconds = self._seconds * (1 + _ticks_saved(log) / SHORT_JOB_TICKS)
        if len(log) > LONG_LOG:
            async with self._long_jobs:
                return await self._rebuild(log, LONG_JOB * seconds)
        async with address.permit(), self._short_jobs:
            return await self._rebuild(log, seconds)

    async def check(self) -> None:
        async with self._checks:
            await _in_helper(self._seconds, os.getpid)

    async def _rebuild(self, log: Sequence[bytes], seconds: float) -> Room:
        """Each attempt has twice the time, in case the machine is only busy."""
        for attempt in range(ATTEMPTS - 1):
            with suppress(HelperError):
                return await _in_helper(seconds * 2**attempt, rebuild, self._games, log)
        return await _in_helper(seconds * 2**ATTEMPTS, rebuild, self._games, log)


def _ticks_saved(log: Sequence[bytes]) -> int:
    """About. A real-time match writes most of its room's entries, so its latest is among the last few."""
    return max(
        (entry.until for entry in map(read_entry, log[-20:]) if isinstance(entry, TicksSaved)), default=0
    )


async def _in_helper(seconds: float, job: Callable[..., Outcome], *arguments: object) -> Outcome:
    """One that is late is killed, and the next job gets a new one."""
    try:
        with fail_after(seconds):
            return await to_process.run_sync(job, *arguments, cancellable=True, limiter=CapacityLimiter(1))
    except (TimeoutError, BrokenWorkerProcess, OSError) as error:
        raise HelperError("it has died, or does not answer") from error
