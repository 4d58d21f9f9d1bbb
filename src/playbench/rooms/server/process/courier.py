"""Carries real-time matches' inputs and batches between processes. What it loses, the log makes up for."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from msgspec import MsgspecError, Struct, json

from playbench.rooms.protocol import CommandBatch, Input
from playbench.rooms.stores.base import Store, StoreError, Subscriber


class Parcel(Struct, array_like=True):
    room: str
    match: int
    sender: str
    seat: int
    """An input's."""
    given: Input | None = None
    batch: CommandBatch | None = None


_DECODER = json.Decoder(list[Parcel])


class Courier:
    """All rooms share its messages: one goes to each other process, with whatever has gathered for it."""

    def __init__(self, store: Store, name: str) -> None:
        self._store = store
        self._name = name
        self._gathered: dict[str, list[Parcel]] = defaultdict(list)
        self._has_work = asyncio.Event()

    def send(self, process: str, parcel: Parcel) -> None:
        self._gathered[process].append(parcel)
        self._has_work.set()

    async def run(self, deliver: Callable[[Parcel], None]) -> None:
        def unpack(text: bytes) -> None:
            with suppress(MsgspecError):
                for parcel in _DECODER.decode(text):
                    deliver(parcel)

        self._store.subscribe(self._name, Subscriber(lambda *_: None, unpack, lambda: None))
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            gathered, self._gathered = self._gathered, defaultdict(list)
            for process, parcels in gathered.items():
                with suppress(StoreError):
                    await self._store.tell(process, json.encode(parcels))
