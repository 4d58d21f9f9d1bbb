"""Runs one room in one process. Its jobs run one at a time, in the order in which they were posted."""

import asyncio
from collections.abc import Awaitable, Callable
from math import inf
from typing import cast

from msgspec import json

from playbench.rooms import requests
from playbench.rooms.log.entries import Entry
from playbench.rooms.log.reader import UnreadableError
from playbench.rooms.match.pacing import Attendance, DivergedError, Pacing
from playbench.rooms.protocol import Emoted, Hello, Reason, RefusalError, Request
from playbench.rooms.room import Room
from playbench.rooms.server.connection import Connection, encode
from playbench.rooms.server.context import ServerContext, logger
from playbench.rooms.server.drawings import Drawings
from playbench.rooms.server.presence import HEARTBEAT, Presence, read_note
from playbench.rooms.server.process.courier import Parcel
from playbench.rooms.server.process.helpers import HelperError, LatestFirst
from playbench.rooms.server.relay import Relay
from playbench.rooms.server.replica import LogLostError, Replica
from playbench.rooms.stores.base import StoreError, Subscriber

LINGER = 60.0
"""Seconds for which a room stays in memory once nobody is connected."""
LINGER_SHARE = 0.1
"""Of a long match's length, if that is more, since rebuilding it costs more."""
GRACE = 20.0
"""Seconds that a turn has at least, after the room was empty or its server was down or frozen."""

Job = Callable[[], Awaitable[None]]


class RoomRunner:
    def __init__(self, code: str, context: ServerContext, helpers: LatestFirst) -> None:
        """`helpers` are those of the address that first asked for the room."""
        self.code = code
        self.due = inf
        """When `wake` is to be called."""
        self._context = context
        self._store, self._now = context.store, context.clock.now
        self._presence = Presence(context.name)
        self._replica = Replica(code, context, self._presence, helpers)
        self._relay = Relay(code, context, self._presence, on_end=self.wake)
        self._drawings = Drawings(code, context.store)
        self._jobs: asyncio.Queue[tuple[Job, Connection | None]] = asyncio.Queue()
        self._visited_at = self._noted_at = 0.0
        self._told: object = None

    async def run(self) -> None:
        """Returns when the room has nothing to do, and nobody has been in it for a while."""
        subscriber = Subscriber(
            on_entry=lambda position, entry: self._post(lambda: self._follow(position, entry)),
            on_note=lambda note: self._post(lambda: self._hear(note, live=True)),
            on_subscribed=lambda: self._post(self._beat),
        )
        self._store.subscribe(self.code, subscriber)
        try:
            while not self._jobs.empty() or (self._replica.room and self._now() < self._leaves_at):
                await self._attempt(*await self._jobs.get())
                self._relay.update(self._replica.room)
                self.due = self._tell_changes() if self._is_attended else self._leaves_at
        finally:
            self._store.subscribe(self.code, None)
            self._relay.update(None)
            self._close_all()

    def arrive(self, connection: Connection, hello: Hello, key: str, monotonic: float) -> None:
        self._post(lambda: self._admit(connection, hello, key, monotonic), connection)

    def ask(self, connection: Connection, request: Request) -> None:
        """Raises RefusalError for an input that makes no sense."""
        if request["kind"] != "input":
            self._post(lambda: self._answer(connection, request), connection)
        elif self._presence.connections.get(connection.member) is connection:
            self._relay.take(connection.member, request)

    def receive(self, parcel: Parcel) -> None:
        if parcel.batch:
            self._post(lambda: self._follow_keeper(parcel))
        else:
            self._relay.receive(parcel)

    def depart(self, connection: Connection) -> None:
        self._post(lambda: self._see_off(connection))

    def wake(self) -> None:
        self.due = inf
        self._post(self._keep_time)

    def _post(self, job: Job, connection: Connection | None = None) -> None:
        self._jobs.put_nowait((job, connection))

    async def _attempt(self, job: Job, asker: Connection | None) -> None:
        """A page keeps its commands until it sees them in the record, so connecting again mends any fault."""
        try:
            await job()
        except RefusalError as refusal:
            if asker and asker.member and refusal.reason != "nonsense":
                asker.refuse(refusal.reason)
            elif asker:
                asker.close(refusal.reason)
        except (StoreError, HelperError) as error:
            self._context.log_outage(error)
            self._presence.forget_others(self._now())
            self._close_all("waiting", asker)
        except UnreadableError as error:
            self._start_afresh(error.reason, asker)
        except Exception as error:
            if not isinstance(error, LogLostError | DivergedError):
                logger.exception("A room failed, and is read again from the store.")
            self._start_afresh(None, asker)

    def _start_afresh(self, reason: Reason | None = None, newcomer: Connection | None = None) -> None:
        self._replica.forget()
        self._relay.update(None)
        self._close_all(reason, newcomer)

    async def _admit(self, connection: Connection, hello: Hello, key: str, monotonic: float) -> None:
        """A hello that was given up while it waited must not turn its page's next one out."""
        if connection.closing.is_set():
            return
        await self._context.check_store()
        try:
            await self._refresh()
        except (LogLostError, DivergedError):
            self._start_afresh()
            await self._refresh()
        connection.said_hello_at, self._visited_at = self._context.clock.at(monotonic), self._now()
        self._check_welcome(connection, hello, key)
        if self._room.lobby.game != hello["game"]:
            connection.redirect(self._room.lobby.game)
            return

        def join(room: Room, now: float) -> Entry | None:
            if connection.closing.is_set():
                return None
            online = self._presence.online(now)
            return requests.join(room, key, hello["nickname"], online, self._context.limits, now)

        await self._change(join)
        member = self._room.lobby.member_with_key(key)
        if connection.closing.is_set() or not member:
            connection.close()
            return
        if earlier := self._presence.connections.get(member.id):
            earlier.close("elsewhere")
        connection.member, self._told = member.id, None
        self._presence.add(connection, self._now())
        # The other processes know of it before it can act on its welcome.
        await self._send_note()
        connection.send(encode({"kind": "welcome", "room": self.code, "you": member.id}))
        self._replica.send_match(connection)

    def _check_welcome(self, connection: Connection, hello: Hello, key: str) -> None:
        room, monotonic = self._replica.room, self._context.clock.monotonic()
        if not connection.failed_joins.allows(monotonic) and not (room and room.lobby.member_with_key(key)):
            raise RefusalError("limit")
        if not room:
            connection.failed_joins.take(monotonic)
            raise RefusalError("no-room")
        if room.is_over(self._now()):
            raise RefusalError("over")
        if room.lobby.game == hello["game"] and room.lobby.edition not in hello["editions"]:
            raise RefusalError("edition")

    async def _see_off(self, connection: Connection) -> None:
        if self._presence.connections.get(connection.member) is connection:
            self._disconnect(connection.member)
            await self._send_note()

    async def _answer(self, connection: Connection, request: Request) -> None:
        member = connection.member
        if self._presence.connections.get(member) is not connection:
            return
        if request["kind"] == "look":
            if not connection.looks.take(self._context.clock.monotonic()):
                raise RefusalError("limit")
            connection.send(encode(await self._drawings.of(self._room.lobby, request["member"])))
        elif request["kind"] != "emote":
            if request["kind"] == "show":
                await self._drawings.keep(self._room.lobby, member, request)
            await self._change(
                lambda room, now: requests.answer(room, request, member, self._attendance(), now)
            )
        elif connection.emotes.take(self._context.clock.monotonic()):
            emoted: Emoted = {"kind": "emoted", "member": member, "face": request["face"]}
            self._presence.broadcast(encode(emoted))
            await self._send_note(emoted)

    async def _change(self, decide: Callable[[Room, float], Entry | None]) -> None:
        before = self._room.lobby
        while (entry := decide(self._room, self._now())) and not await self._replica.append(entry):
            before = self._room.lobby
        await self._drawings.drop_unnamed(before, self._room.lobby)
        await self._check_length()

    async def _check_length(self) -> None:
        if self._room.is_too_long(self._context.limits):
            await self._replica.append(self._room.dropping_match(self._now()))

    async def _keep_time(self) -> None:
        """Every process that holds the room tries to play what is due. The store takes one."""
        if not self._is_attended:
            return
        if self._now() >= self._noted_at + HEARTBEAT:
            await self._beat()
        now, pacing = self._now(), self._room.running
        if pacing and pacing is self._relay.failed:
            await self._replica.append(self._room.dropping_match(now))
        elif pacing and pacing.due(self._attendance()) <= now:
            await self._replica.append(await self._play_due(pacing, now))
            await self._check_length()

    async def _play_due(self, pacing: Pacing, now: float) -> Entry:
        work = pacing.play_due(self._room.game.bots, self._attendance(), now)
        try:
            return await self._context.scheduler.run(work, background=True)
        except Exception:
            logger.exception("The AI failed, so its match is stopped.")
            return self._room.dropping_match(now)

    async def _beat(self) -> None:
        self._noted_at = self._now()
        if self._is_attended and self._store.shared:
            await self._refresh()
            await self._send_note()

    async def _refresh(self) -> None:
        """Makes up for any word from the other processes that was missed."""
        await self._replica.catch_up()
        for text in await self._store.notes(self.code):
            await self._hear(text, live=False)

    async def _follow(self, position: int, entry: bytes) -> None:
        if self._is_attended:
            await self._replica.hear(position, entry)

    async def _follow_keeper(self, parcel: Parcel) -> None:
        self._relay.receive(parcel)

    async def _hear(self, text: bytes, live: bool) -> None:
        if not (note := read_note(text)):
            return
        if live and note.emoted and note.sender != self._context.name:
            self._presence.broadcast(encode(note.emoted))
        for member in self._presence.hear(note, self._now()):
            self._disconnect(member, "elsewhere")
            await self._send_note()

    async def _send_note(self, emoted: Emoted | None = None) -> None:
        note = self._presence.note(self._now(), emoted)
        await self._store.publish(self.code, note.sender, json.encode(note))

    def _tell_changes(self) -> float:
        """Returns when the room next has something to do."""
        room, now = self._room, self._now()
        for member in list(self._presence.connections):
            if not room.lobby.member(member) or room.is_over(now):
                self._disconnect(member, "over")
        attendance, pacing = self._attendance(), room.running
        shown = (room.lobby, attendance.online, pacing and pacing.state(attendance, 0))
        if shown != self._told:
            self._told = shown
            self._presence.broadcast(encode(room.state(attendance, now)))
        return min(self._noted_at + HEARTBEAT, pacing.due(attendance) if pacing else inf)

    def _attendance(self) -> Attendance:
        online = self._presence.online(self._now())
        reachable_since = max(self._presence.attended_since, self._context.clock.resumed_at)
        return self._room.attendance(online, reachable_since + GRACE, self._context.name)

    def _disconnect(self, member: int, reason: Reason | None = None) -> None:
        if connection := self._presence.connections.pop(member, None):
            connection.close(reason)
            self._visited_at = self._now()

    def _close_all(self, reason: Reason | None = None, newcomer: Connection | None = None) -> None:
        for member in list(self._presence.connections):
            self._disconnect(member, reason)
        if newcomer:
            newcomer.close(reason)

    @property
    def _is_attended(self) -> bool:
        return bool(self._presence.connections) or self._relay.keeps_clock

    @property
    def _leaves_at(self) -> float:
        if self._is_attended:
            return inf
        pacing = self._replica.room and self._replica.room.pacing
        return self._visited_at + max(LINGER, LINGER_SHARE * pacing.match.play.seconds if pacing else 0)

    @property
    def _room(self) -> Room:
        """There is one whenever anybody has been admitted."""
        return cast(Room, self._replica.room)
