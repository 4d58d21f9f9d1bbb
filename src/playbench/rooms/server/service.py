"""The routes that serve rooms: `/rooms` for the pages' sockets, and `/healthz`."""

import asyncio
import re
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Coroutine, Iterable
from contextlib import asynccontextmanager, suppress
from hashlib import sha256

from msgspec import json
from starlette.requests import Request as HttpRequest
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from playbench.rooms.game import OnlineGame
from playbench.rooms.limits import KEPT_SECONDS, Limits
from playbench.rooms.match.real_time import InRealTime
from playbench.rooms.protocol import Hello, RefusalError, Request
from playbench.rooms.requests import new_room
from playbench.rooms.server.addresses import AddressQuota, admits, network_of, origin_of
from playbench.rooms.server.connection import Connection, decode, encode
from playbench.rooms.server.context import ServerContext, logger
from playbench.rooms.server.drawings import Upload
from playbench.rooms.server.process.clock import TimeSource
from playbench.rooms.server.process.courier import Parcel
from playbench.rooms.server.process.garbage import GarbageCollector
from playbench.rooms.server.process.helpers import HelperError
from playbench.rooms.server.runner import RoomRunner
from playbench.rooms.stores.base import Append, Store, StoreError

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels, a code spells no word and has no O or I to mistake."""
CODE_LENGTH = 6
TICK = 0.05
"""Seconds between looks at the rooms' timers."""
PARTING_SECONDS = 0.5
"""For a page to read why its socket is being closed."""
CLOCK_SECONDS = 10
"""Between two readings of the rooms' clock that the store is given."""
SWEEP_SECONDS = 60
"""Between two looks for rooms and addresses that can be forgotten."""
STORED_SECONDS = KEPT_SECONDS + 24 * 3600
"""For its last day a room is only there to say that it is over."""
PONG = encode({"kind": "pong"})


class RoomService:
    def __init__(
        self,
        games: Iterable[OnlineGame],
        store: Store,
        origins: Iterable[str] = (),
        limits: Limits | None = None,
        time: TimeSource | None = None,
    ) -> None:
        """`origins` are the other sites whose pages may connect."""
        self.routes = [WebSocketRoute("/rooms", self._serve), Route("/healthz", self._health)]
        self._store = store
        self._origins = set(map(origin_of, origins))
        self._limits = limits or Limits()
        self._context = ServerContext(games, store, self._limits, time or TimeSource())
        self._clock = self._context.clock
        self._runners: dict[str, RoomRunner] = {}
        self._garbage = GarbageCollector()
        self._tasks: set[asyncio.Task[None]] = set()
        self._addresses: dict[str, AddressQuota] = defaultdict(lambda: AddressQuota(self._limits))

    @asynccontextmanager
    async def lifespan(self, _application: object) -> AsyncIterator[None]:
        store_chores = _start(self._store.run())
        metronome, courier = self._context.metronome.run(), self._context.courier.run(self._deliver)
        chores = set(map(_start, (self._wake_rooms(), self._keep_clock(), self._sweep(), metronome, courier)))
        try:
            await self._store_works()
            with self._garbage.running():
                yield
        finally:
            # The store goes last, for the rooms use it.
            await _cancel(chores | self._tasks)
            await _cancel({store_chores})

    async def _health(self, _request: HttpRequest) -> PlainTextResponse:
        status, text = 200, "ok\n"
        if not await self._store_works():
            status, text = 503, "The store is down.\n"
        elif not await self._helpers_work():
            status, text = 503, "A helper process did not answer.\n"
        return PlainTextResponse(text, status, {"Cache-Control": "no-store"})

    async def _serve(self, socket: WebSocket) -> None:
        if not admits(socket.headers, self._origins):
            await socket.close()  # Before the handshake's end, this answers 403.
            return
        await socket.accept()
        address = self._addresses[network_of(socket.client.host if socket.client else "")]
        connection = Connection(self._limits, address.failed_joins)
        address.sockets += 1
        try:
            async with asyncio.TaskGroup() as tasks:
                writing = tasks.create_task(connection.write_to(socket))
                listening = tasks.create_task(self._listen(socket, connection, address))
                await connection.closing.wait()
                listening.cancel()
                await asyncio.wait([writing], timeout=PARTING_SECONDS)
                writing.cancel()
        finally:
            address.sockets -= 1
            address.leave(connection)
            self._garbage.note_litter()

    async def _listen(self, socket: WebSocket, connection: Connection, address: AddressQuota) -> None:
        code = None
        try:
            if address.sockets > self._limits.sockets or not address.connections.take(
                self._clock.monotonic()
            ):
                raise RefusalError("limit")
            async with asyncio.timeout(self._limits.hello_seconds):
                hello = await self._next(socket, connection)
            if hello["kind"] != "hello" or not re.fullmatch("[0-9a-f]{32}", hello["secret"]):
                raise RefusalError("nonsense")
            key = sha256(hello["secret"].encode()).hexdigest()
            said_at = self._clock.monotonic()
            code = _checked(hello["room"]) if hello["room"] else await self._create(hello, key, address)
            if (game := self._context.games.get(hello["game"])) and issubclass(game.pacing, InRealTime):
                address.enter_real_time(connection, code)
            self._runner(code, address).arrive(connection, hello, key, said_at)
            upload, quotas = Upload(), {"start": address.starts, "show": address.drawings}
            while True:
                asked = await self._next(socket, connection)
                if not (request := upload.add(asked) if asked["kind"] == "show" else asked):
                    continue
                # A drawing can always be taken back.
                quota = None if request.get("text") == "" else quotas.get(request["kind"])
                if request["kind"] == "ping":
                    connection.send(PONG)
                elif quota and not quota.take(self._clock.monotonic()):
                    connection.refuse("limit")
                elif runner := self._runners.get(code):
                    runner.ask(connection, request)
                    if request["kind"] == "start":
                        self._garbage.note_litter()
        except RefusalError as refusal:
            connection.close(refusal.reason)
        except StoreError as error:
            self._context.log_outage(error)
            connection.close("waiting")
        except (WebSocketDisconnect, TimeoutError):
            connection.close()
        finally:
            if code and (runner := self._runners.get(code)):
                runner.depart(connection)

    async def _next(self, socket: WebSocket, connection: Connection) -> Request:
        message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if not connection.messages.take(self._clock.monotonic()):
            raise RefusalError("flood")
        return decode(message.get("text"))

    async def _create(self, hello: Hello, key: str, address: AddressQuota) -> str:
        if not (game := self._context.games.get(hello["game"])):
            raise RefusalError("edition")
        # First, so that a page that tries again all through an outage uses up none of its limit.
        await self._context.check_store()
        entry = new_room(game, hello, key, self._clock.now())
        is_full = await self._store.count() >= self._limits.rooms
        if is_full or not address.new_rooms.take(self._clock.monotonic()):
            raise RefusalError("limit")
        while True:
            code = "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))
            if await self._store.append(code, Append(1, json.encode(entry), True, b"", entry.at)):
                return code

    def _runner(self, code: str, address: AddressQuota) -> RoomRunner:
        if code not in self._runners:
            self._runners[code] = RoomRunner(code, self._context, address.helpers)
            task = _start(self._hold(self._runners[code]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self._runners[code]

    async def _hold(self, runner: RoomRunner) -> None:
        try:
            await runner.run()
        finally:
            del self._runners[runner.code]
            self._garbage.note_litter()

    def _deliver(self, parcel: Parcel) -> None:
        if runner := self._runners.get(parcel.room):
            runner.receive(parcel)

    async def _wake_rooms(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            now = self._clock.now()
            for runner in self._runners.values():
                if runner.due <= now:
                    runner.wake()

    async def _keep_clock(self) -> None:
        while True:
            await asyncio.sleep(CLOCK_SECONDS)
            await self._store_works()

    async def _sweep(self) -> None:
        while True:
            with suppress(StoreError):
                await self._context.check_store()
                while await self._store.sweep(self._clock.now() - STORED_SECONDS):
                    pass
            now = self._clock.monotonic()
            for name in [name for name, address in self._addresses.items() if address.is_idle(now)]:
                del self._addresses[name]
            self._garbage.collect_if_due(
                len(self._runners) + sum(one.sockets for one in self._addresses.values())
            )
            await asyncio.sleep(SWEEP_SECONDS)

    async def _store_works(self) -> bool:
        return await self._passes(self._context.check_store())

    async def _helpers_work(self) -> bool:
        return await self._passes(self._context.helpers.check())

    async def _passes(self, check: Awaitable[None]) -> bool:
        try:
            await check
        except (StoreError, HelperError) as error:
            self._context.log_outage(error)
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
