"""Two people in a room, who play at a person's pace. They aim blind, and so need no rules."""

import asyncio
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any

from msgspec import json
from websockets.asyncio.client import ClientConnection, connect

from playbench.rooms.protocol import VERSION
from playbench.rules.crazy_tanks import DEFINITION
from playbench.rules.game import GameDefinition
from playbench.worker.shared import SEND_EVERY

TICKS = round(SEND_EVERY * DEFINITION.rate)
THINKING = (1.0, 3.0)


@dataclass
class Tally:
    sent: int = 0
    arrived: int = 0
    """Commands that have reached the other player."""
    shots: int = 0
    delays: list[tuple[float, float]] = field(default_factory=list)
    """When each move was sent, and the seconds until the other player had it."""


def percentiles(delays: Iterable[float]) -> str:
    if not (ms := sorted(1000 * delay for delay in delays)):
        return "none got through"
    median, slow = ms[len(ms) // 2], ms[len(ms) * 99 // 100]
    return f"median {median:.1f} ms, 99th percentile {slow:.1f} ms, most {ms[-1]:.0f} ms"


def hello(code: str, secret: str, game: GameDefinition[Any] = DEFINITION) -> bytes:
    page = {"version": VERSION, "game": game.name, "editions": list(game.editions)}
    return json.encode({"kind": "hello", **page, "room": code, "secret": secret, "nickname": ""})


class Person:
    socket: ClientConnection

    def __init__(self, tally: Tally) -> None:
        self.room: dict[str, Any] = {}
        self.awaited: dict[int, float] = {}
        """When each of the other's moves was sent, by its first tick."""
        self.code, self.id, self.seat, self.match, self.tick = "", 0, -1, 0, 0
        self._tally = tally
        self._changed = asyncio.Event()

    async def join(self, port: int, code: str = "", secret: str = "") -> "Person":
        self.socket = await connect(
            f"ws://127.0.0.1:{port}/rooms", proxy=None, open_timeout=60, ping_interval=None, max_size=None
        )
        self._listening = asyncio.create_task(self._listen())
        await self.socket.send(hello(code, secret or secrets.token_hex(16)), text=True)
        await self.next_state()
        return self

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.encode({"kind": kind, **fields}), text=True)

    async def next_state(self) -> None:
        self._changed.clear()
        await self._changed.wait()
        if self._listening.done():
            raise self._listening.exception() or ConnectionError("The server closed a socket.")

    async def _listen(self) -> None:
        try:
            async for text in self.socket:
                self._take(json.decode(text))
        finally:
            self._changed.set()

    def _take(self, news: dict[str, Any]) -> None:
        if news["kind"] == "batch":
            self.tick = news["until"]
            if sent := self.awaited.pop(news["since"], None):
                self._tally.delays.append((sent, perf_counter() - sent))
                self._tally.arrived += len(news["rows"])
        elif news["kind"] == "room":
            self.room = news
            self._changed.set()
        elif news["kind"] == "welcome":
            self.code, self.id = news["room"], news["you"]
        elif news["kind"] == "began":
            members = news["members"]
            self.match, self.seat = news["match"], members.index(self.id) if self.id in members else -1
        elif news["kind"] == "refused" and news["reason"] not in ("over", "elsewhere"):
            raise ConnectionError(f"The server refused a message: {news['reason']}.")


class Table:
    def __init__(self, number: int, tally: Tally) -> None:
        """Every other one has an AI in the third seat."""
        self.host, self.guest = Person(tally), Person(tally)
        self._bot = "normal" if number % 2 else ""
        self._rng = Random(number)
        self._tally = tally

    async def start(self, ports: list[int]) -> None:
        """The two are on different processes, if there are two."""
        await self.host.join(ports[0])
        await self.guest.join(ports[-1], self.host.code)
        await self.host.send("choose", choices={"timer": 0})
        await self.host.send("fill", slot=2, bot=self._bot)
        await self.host.send("start")
        for person in (self.host, self.guest):
            while "turn" not in person.room:
                await person.next_state()

    async def play(self, delay: float) -> None:
        """Until it is cancelled."""
        await asyncio.sleep(delay)
        await asyncio.gather(self._take_turns(self.host, self.guest), self._take_turns(self.guest, self.host))

    async def _take_turns(self, person: Person, other: Person) -> None:
        played = -1
        while True:
            turn = person.room.get("turn")
            if turn and turn["seat"] == person.seat and person.tick > played:
                await asyncio.sleep(turn["beginsIn"] + self._rng.uniform(*THINKING))
                played = await self._take_turn(person, other)
            else:
                await person.next_state()

    async def _take_turn(self, person: Person, other: Person) -> int:
        tick = person.tick
        for commands in self._moves():
            await asyncio.sleep(SEND_EVERY)
            rows = [[4, person.seat, *command] for command in commands]
            other.awaited[tick] = perf_counter()
            self._tally.sent += len(rows)
            await person.send("move", match=person.match, since=tick, until=tick + TICKS, rows=rows)
            tick += TICKS
        self._tally.shots += 1
        await person.next_state()
        return tick

    def _moves(self) -> Iterator[list[tuple[Any, ...]]]:
        """Two seconds on the move pad, two on a slider, and a charge of about three."""
        between = self._rng.uniform
        for _ in range(12):
            yield [("drive", round(between(-1, 1), 2), round(between(-1, 1), 2)) for _ in range(4)]
        yield [("drive",)]
        for _ in range(12):
            yield [("elevation", round(between(35, 60), 1)) for _ in range(4)]
        yield [("charge",)]
        yield from [[]] * self._rng.randint(14, 22)
        yield [("fire",)]
