"""Shares the event loop among the rooms that have ticks to play."""

import asyncio
from collections.abc import Generator
from time import perf_counter
from typing import TypeVar, cast

SLICE = 0.002
"""Seconds of play after which the other rooms get their turn."""

Outcome = TypeVar("Outcome")


class Scheduler:
    """However many rooms have work, a turn of the loop has one queued slice of it."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()
        self._background_queue = asyncio.Lock()

    async def run(self, work: Generator[None, None, Outcome], background: bool) -> Outcome:
        """A player's move starts at once, and waits for at most one slice of all the AIs' work at a time."""
        if background:
            await self._wait(background)
        while True:
            until = perf_counter() + SLICE
            try:
                while perf_counter() < until:
                    next(work)
            except StopIteration as stop:
                return cast(Outcome, stop.value)
            await self._wait(background)

    async def _wait(self, background: bool) -> None:
        if background:
            async with self._background_queue:
                await self._wait(background=False)
        else:
            async with self._queue:
                await asyncio.sleep(0)
