"""One process's copy of a room. It changes only by what the store has taken, so nothing is undone."""

from collections.abc import Generator

from msgspec import json

from playbench.rooms.log.entries import Entry, LobbySet, Moves
from playbench.rooms.log.reader import read_entry, without_gaps
from playbench.rooms.room import Room, rebuild
from playbench.rooms.server.connection import Connection, encode
from playbench.rooms.server.context import ServerContext, logger
from playbench.rooms.server.presence import Presence
from playbench.rooms.server.process.helpers import LatestFirst
from playbench.rooms.stores.base import Append


class LogLostError(Exception):
    """The store no longer has what this process read from it, as when Redis restarts without its file."""


class Replica:
    def __init__(self, code: str, context: ServerContext, presence: Presence, helpers: LatestFirst) -> None:
        """Those who are present are sent the match as its entries are played."""
        self.room: Room | None = None
        self._position = 0
        self._last = b""
        self._code = code
        self._context = context
        self._presence = presence
        self._helpers = helpers

    def forget(self) -> None:
        self.room, self._position, self._last = None, 0, b""

    async def append(self, entry: Entry) -> bool:
        """False if another process was first. The copy has then caught up, and the caller decides anew."""
        position = self._position
        append = Append(position + 1, json.encode(entry), entry.whole, self._last, entry.at)
        if await self._context.store.append(self._code, append):
            await self._take([(append.position, append.entry)])
            return True
        await self.catch_up()
        if self._position == position:
            raise LogLostError
        return False

    async def hear(self, position: int, text: bytes) -> None:
        """Of an entry that any process has appended."""
        if position == self._position + 1:
            await self._take([(position, text)])
        elif position > self._position:
            await self.catch_up()

    async def catch_up(self) -> None:
        found = await self._context.store.read(self._code, self._position)
        if found and found[0] == (self._position, self._last):
            del found[0]
        elif self._position and not (found and found[0][0] > self._position):
            raise LogLostError
        if found:
            await self._take(found)

    def send_match(self, connection: Connection) -> None:
        if self.room and (pacing := self.room.pacing):
            connection.send(encode(pacing.match.began()))
            connection.send_shared(pacing.match.parts)
            last = pacing.match.last_part(pacing.lead(self._context.clock.now()))
            connection.send(encode(pacing.with_secrets(last, connection.member)))

    async def _take(self, found: list[tuple[int, bytes]]) -> None:
        """A whole entry can only be the first, for the store drops all that came before it."""
        first = read_entry(found[0][1])
        if self.room and not (first and first.whole):
            by_ai = isinstance(first, Moves) and first.by == "ai"
            texts = without_gaps(found, self._position + 1)
            await self._context.scheduler.run(self._play(self.room, texts), background=by_ai)
        else:
            self.room = await self._rebuild(first, without_gaps(found, found[0][0]))
            for connection in self._presence.connections.values():
                self.send_match(connection)
        self._position, self._last = found[-1]
        if self.room.fault:
            logger.error("A match cannot go on, and is stopped.\n%s", self.room.fault)
            self.room.fault = ""

    async def _rebuild(self, first: Entry | None, texts: list[bytes]) -> Room:
        context = self._context
        if isinstance(first, LobbySet):
            room = rebuild(context.games, texts)
        else:
            room = await context.helpers.rebuild(texts, self._helpers)
        room.rewind_to(context.clock.now())
        return room

    def _play(self, room: Room, texts: list[bytes]) -> Generator[None, None, None]:
        for text in texts:
            for batch in room.apply(read_entry(text), len(text), self._context.clock.now()):
                if batch:
                    self._presence.broadcast(encode(batch))
                yield
