"""The routes that serve rooms: `/rooms` for the pages' sockets, and `/healthz`."""

import asyncio
import re
import secrets
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable
from contextlib import asynccontextmanager
from hashlib import sha256

from msgspec import json
from starlette.requests import Request as HttpRequest
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from playbench.rooms.addresses import Address, admits, network_of, origin_of
from playbench.rooms.entries import Opened
from playbench.rooms.limits import Limits
from playbench.rooms.lobby import Lobby
from playbench.rooms.process import Process, logger
from playbench.rooms.protocol import Hello, RefusalError, Request
from playbench.rooms.room import Room
from playbench.rooms.store import Store, StoreError
from playbench.rooms.visitor import Visitor, decoded, encoded
from playbench.rules.crazy_tanks import DEFINITION

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels, a code spells no word and has no O or I to mistake."""
CODE_LENGTH = 6
TICK = 0.05
"""Seconds between looks at the rooms' timers."""
PARTING_SECONDS = 2
"""For a dismissed page to read what is queued for it."""
SWEEP_SECONDS = 60
"""Between two looks for addresses that can be forgotten."""
PONG = encoded({"kind": "pong"})


class RoomService:
    def __init__(
        self,
        store: Store,
        origins: Iterable[str] = (),
        limits: Limits | None = None,
        now: Callable[[], float] = time.time,
    ) -> None:
        """`origins` are the other sites whose pages may connect."""
        self.routes = [WebSocketRoute("/rooms", self._serve), Route("/healthz", self._health)]
        self._store = store
        self._origins = set(map(origin_of, origins))
        self._limits = limits or Limits()
        self._now = now
        self._process = Process(store, self._limits, now)
        self._rooms: dict[str, Room] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._addresses: dict[str, Address] = defaultdict(lambda: Address(self._limits))

    @asynccontextmanager
    async def lifespan(self, _application: object) -> AsyncIterator[None]:
        clock, chores = _start(self._keep_time()), _start(self._store.run())
        try:
            await self._store_works()
            yield
        finally:
            # The store goes last, for the rooms use it.
            await _cancel({clock, *self._tasks})
            await _cancel({chores})

    async def _health(self, _request: HttpRequest) -> PlainTextResponse:
        status, text = (200, "ok\n") if await self._store_works() else (503, "The store is down.\n")
        return PlainTextResponse(text, status, {"Cache-Control": "no-store"})

    async def _serve(self, socket: WebSocket) -> None:
        if not admits(socket.headers, self._origins):
            await socket.close()  # Before the handshake's end, this answers 403.
            return
        await socket.accept()
        address = self._addresses[network_of(socket.client.host if socket.client else "")]
        visitor = Visitor(self._limits, address.failed_joins)
        address.sockets += 1
        try:
            async with asyncio.TaskGroup() as tasks:
                speaking = tasks.create_task(visitor.speak(socket))
                listening = tasks.create_task(self._listen(socket, visitor, address))
                await visitor.dismissed.wait()
                listening.cancel()
                await asyncio.wait([speaking], timeout=PARTING_SECONDS)
                speaking.cancel()
        finally:
            address.sockets -= 1

    async def _listen(self, socket: WebSocket, visitor: Visitor, address: Address) -> None:
        code = None
        try:
            if address.sockets > self._limits.sockets or not address.connections.take(self._now()):
                raise RefusalError("limit")
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = await self._next(socket, visitor)
            if hello["kind"] != "hello" or not re.fullmatch("[0-9a-f]{32}", hello["secret"]):
                raise RefusalError("nonsense")
            key = sha256(hello["secret"].encode()).hexdigest()
            visitor.came = self._now()
            code = _checked(hello["room"]) if hello["room"] else await self._create(hello, key, address)
            self._room(code).arrive(visitor, hello, key)
            while True:
                request = await self._next(socket, visitor)
                if request["kind"] == "ping":
                    visitor.tell(PONG)
                elif request["kind"] == "start" and not address.starts.take(self._now()):
                    visitor.refuse("limit")
                elif room := self._rooms.get(code):
                    room.ask(visitor, request)
        except RefusalError as refusal:
            visitor.dismiss(refusal.reason)
        except StoreError as error:
            self._process.log_outage(error)
            visitor.dismiss("waiting")
        except (WebSocketDisconnect, TimeoutError):
            visitor.dismiss()
        finally:
            if code and (room := self._rooms.get(code)):
                room.depart(visitor)

    async def _next(self, socket: WebSocket, visitor: Visitor) -> Request:
        message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if not visitor.messages.take(self._now()):
            raise RefusalError("flood")
        return decoded(message.get("text"))

    async def _create(self, hello: Hello, key: str, address: Address) -> str:
        editions = [edition for edition in DEFINITION.editions if edition in hello["editions"]]
        if not editions:
            raise RefusalError("edition")
        # First, so that a page that tries again all through an outage uses up no allowance.
        await self._store.check()
        if await self._store.count() >= self._limits.rooms or not address.new_rooms.take(self._now()):
            raise RefusalError("limit")
        lobby = Lobby.empty(editions[-1]).joined_by(key, hello["nickname"], (), may_sit=True)
        while True:
            code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
            if await self._store.append(code, 1, json.encode(Opened(self._now(), lobby)), True, b""):
                return code

    def _room(self, code: str) -> Room:
        if code not in self._rooms:
            self._rooms[code] = Room(code, self._process)
            task = _start(self._hold(self._rooms[code]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self._rooms[code]

    async def _hold(self, room: Room) -> None:
        try:
            await room.run()
        finally:
            del self._rooms[room.code]

    async def _keep_time(self) -> None:
        while True:
            for _ in range(round(SWEEP_SECONDS / TICK)):
                await asyncio.sleep(TICK)
                now = self._now()
                for room in self._rooms.values():
                    if room.due <= now:
                        room.wake()
            for name in [name for name, address in self._addresses.items() if address.is_idle(now)]:
                del self._addresses[name]

    async def _store_works(self) -> bool:
        try:
            await self._store.check()
        except StoreError as error:
            self._process.log_outage(error)
            return False
        return True


def _start(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    def report(task: asyncio.Task[None]) -> None:
        if not task.cancelled() and task.exception():
            logger.error("A part of the room server has stopped.", exc_info=task.exception())

    task = asyncio.create_task(work)
    task.add_done_callback(report)
    return task


async def _cancel(tasks: set[asyncio.Task[None]]) -> None:
    """Again and again, since on Python 3.11 the `wait_for` in redis-py may swallow a cancellation."""
    while tasks:
        for task in tasks:
            task.cancel()
        _, tasks = await asyncio.wait(tasks, timeout=0.5)


def _checked(code: str) -> str:
    """So that only a code's own letters ever reach a store's keys."""
    if not re.fullmatch(f"[{LETTERS}]{{{CODE_LENGTH}}}", code):
        raise RefusalError("no-room")
    return code
