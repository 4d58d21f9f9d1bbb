"""Shares the event loop among the rooms that have ticks to play."""

import asyncio
from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar, cast

SLICE = 0.002
"""Seconds of play after which the other rooms get their turn."""
BEAT = 1 / 30
"""Seconds between two batches of a real-time match."""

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


class Metronome:
    """Calls on each real-time match in turn. A busy server skips beats, so that each has more ticks."""

    def __init__(self) -> None:
        self._beats: set[Callable[[], None]] = set()
        self._has_work = asyncio.Event()

    def add(self, beat: Callable[[], None]) -> None:
        self._beats.add(beat)
        self._has_work.set()

    def remove(self, beat: Callable[[], None]) -> None:
        self._beats.discard(beat)

    async def run(self) -> None:
        while True:
            if not self._beats:
                self._has_work.clear()
                await self._has_work.wait()
            began = sliced_at = perf_counter()
            for beat in list(self._beats):
                beat()
                if perf_counter() > sliced_at + SLICE:
                    await asyncio.sleep(0)
                    sliced_at = perf_counter()
            await asyncio.sleep(max(0.0, began + BEAT - perf_counter()))
