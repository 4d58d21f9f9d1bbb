"""Four people in a room of ODD ARMS. They steer blind, with a page's own `Inputs`, and need no rules."""

import asyncio
import secrets
from collections import deque
from dataclasses import dataclass, field
from math import cos, sin
from random import Random
from time import perf_counter
from typing import Any

from msgspec import json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from playbench.netplay.inputs import Inputs
from playbench.rules.game import Command
from playbench.rules.odd_arms import DEFINITION

from .tables import hello

HEROES = 4
RECONNECT = 1.0
"""Seconds, about as a page waits."""


@dataclass
class PartyTally:
    delays: list[tuple[float, float]] = field(default_factory=list)
    """When each input was sent, and the seconds until another player had the tick with its commands."""
    lost_ticks: int = 0
    """The most that a page has had to take back."""


class Hero:
    socket: ClientConnection

    def __init__(self, number: int, tally: PartyTally) -> None:
        """Every other one has a stick, which never rests. The rest change keys six times a second."""
        self.code = ""
        self.horizon = self.received = self.match = 0
        self.heard_at = self.longest_pause = 0.0
        """When the last tick came, and the longest wait for one."""
        self.friend = self
        """The one whose inputs it times."""
        self.under_way: deque[list[Any]] = deque()
        """Each input's `sent`, its tick, and whether it has been acknowledged."""
        self.admitted = asyncio.Event()
        self.seat = -1
        self._inputs: Inputs | None = None
        self._has_stick = number % 2 == 0
        self._rng, self._angle = Random(number), 0.0
        self._secret = secrets.token_hex(16)
        self._tally = tally

    async def stay(self, ports: list[int]) -> None:
        """It goes on to the next port when it loses one."""
        for port in ports:
            self.socket = await connect(f"ws://127.0.0.1:{port}/rooms", proxy=None, ping_interval=None)
            await self.socket.send(hello(self.code, self._secret, DEFINITION), text=True)
            try:
                async for text in self.socket:
                    self.received += len(text) + 4
                    self._take(json.decode(text))
            except ConnectionClosed:
                pass
            self._inputs = None
            self.under_way.clear()
            await asyncio.sleep(RECONNECT)
        raise ConnectionError("The server closed a socket.")

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.encode({"kind": kind, **fields}), text=True)

    async def frame(self) -> None:
        if not (inputs := self._inputs):
            return
        now, luck = perf_counter(), self._rng.random()
        if self._has_stick or luck < 0.1:
            self._angle += self._rng.uniform(-0.1, 0.2) * (1 if self._has_stick else 10)
            inputs.give([Command("move", round(sin(self._angle), 2), round(cos(self._angle), 2))])
        if luck > 0.98:
            inputs.give([Command(self._rng.choice(("dash", "nova", "pick")))])
        tick = inputs.arrival.at(now)
        if (outgoing := inputs.send(tick or 0, now, away=False)) and self.socket.close_code is None:
            if outgoing["commands"] and tick and now < self.heard_at + 1:
                self.under_way.append([outgoing["sent"], tick, False])
            await self.send("input", match=self.match, **outgoing)

    def _take(self, news: dict[str, Any]) -> None:
        if news["kind"] == "batch":
            self._hear(news)
        elif news["kind"] == "welcome":
            self.code, self._id = news["room"], news["you"]
            self.admitted.set()
        elif news["kind"] == "began":
            self.match, self.seat = news["match"], news["members"].index(self._id)
            self._inputs = Inputs(DEFINITION, self.seat)
        elif news["kind"] == "refused":
            raise ConnectionError(f"The server refused a message: {news['reason']}.")

    def _hear(self, batch: dict[str, Any]) -> None:
        now, friend = perf_counter(), self.friend
        if self._inputs:
            self._inputs.hear(batch)
        if batch["until"] > self.horizon and batch["since"]:
            self.longest_pause = max(self.longest_pause, now - (self.heard_at or now))
            self.heard_at = now
        if not batch["since"]:
            self._tally.lost_ticks = max(self._tally.lost_ticks, self.horizon - batch["until"])
        self.horizon = batch["until"]
        if not batch["since"] or "awaited" in batch:
            friend.under_way.clear()
        for seat, sent, _ in batch.get("acks", ()):
            for one in friend.under_way if seat == friend.seat else ():
                one[2] |= one[0] <= sent
        while friend.under_way and friend.under_way[0][2] and friend.under_way[0][1] < self.horizon:
            sent = friend.under_way.popleft()[0] / 1000
            self._tally.delays.append((sent, now - sent))


class Party:
    def __init__(self, number: int, tally: PartyTally) -> None:
        """Every other one plays Night Shift."""
        self.heroes = [Hero(HEROES * number + seat, tally) for seat in range(HEROES)]
        for seat, hero in enumerate(self.heroes):
            hero.friend = self.heroes[seat - 1]
        self._mode = "night" if number % 2 else "classic"

    async def start(self, ports: list[int], tasks: asyncio.TaskGroup) -> None:
        """Its pages take the ports in turn."""
        host = self.heroes[0]
        for seat, hero in enumerate(self.heroes):
            hero.code = host.code
            tasks.create_task(hero.stay(ports[seat % len(ports) :]))
            await hero.admitted.wait()
        await host.send("choose", choices={"mode": self._mode})
        await host.send("start")
        while not all(hero.match for hero in self.heroes):
            await asyncio.sleep(0.02)
