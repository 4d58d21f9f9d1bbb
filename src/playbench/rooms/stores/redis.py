"""Rooms in Redis or Valkey, for any number of processes: each log is a stream, with a channel beside it."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import RedisError

from playbench.errors import PlaybenchError
from playbench.rooms.stores.base import SWEPT_AT_ONCE, Append, ClockReading, StoreError, Subscriber

ROOM = "playbench:room:"
"""With its code, a room's stream and also its channel."""
ROOMS = "playbench:rooms"
"""The codes, scored by when each last changed."""
DRAWINGS = "playbench:drawings:"
"""With a room's code, its drawings by member."""
NOTES = "playbench:notes:"
NOTE_SECONDS = 60
CLOCK = "playbench:clock"
CONNECTIONS = 32
TIMEOUT = 3
"""Seconds for a connection, and for an answer."""
KEEPALIVE = {
    getattr(socket, option): value
    for option, value in {
        "TCP_KEEPIDLE": 10,
        "TCP_KEEPALIVE": 10,
        "TCP_KEEPINTVL": 3,
        "TCP_KEEPCNT": 3,
    }.items()
    if hasattr(socket, option)
}
"""A subscription only listens, so nothing else shows that its peer has gone. Each system has its names."""
RETRY_SECONDS = 0.25
POLL_SECONDS = 0.05
"""How long a new subscriber may have to wait. Word that arrives is not kept waiting."""

# An entry's id is its position. A script is atomic, so of two processes at one position only one gets 1.
# The last entry is compared too, since a Redis that has lost its tail may have been given another.
APPEND = """
local position, entry, whole, previous, at, code = unpack(ARGV)
local last = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
if (last and tonumber(string.match(last[1], '%d+')) or 0) + 1 ~= tonumber(position) then return 0 end
if last and last[2][2] ~= previous then return 0 end
redis.call('XADD', KEYS[1], position .. '-0', 'entry', entry)
if whole == '1' then redis.call('XTRIM', KEYS[1], 'MAXLEN', 1) end
redis.call('PERSIST', KEYS[1])
redis.call('ZADD', KEYS[2], at, code)
redis.call('PUBLISH', KEYS[1], position .. ' ' .. entry)
return 1
"""
# Redis would expire a key by its own system clock.
SWEEP = """
local prefix, drawings, before, most = unpack(ARGV)
local codes = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', before, 'LIMIT', 0, most)
for _, code in ipairs(codes) do
    redis.call('UNLINK', prefix .. code, drawings .. code)
    redis.call('ZREM', KEYS[1], code)
end
return #codes
"""
# It publishes too, which a user of Redis may not be allowed.
SHARE_TIME = """
local kept = redis.call('HMGET', KEYS[1], 'time', 'system_time')
if not kept[1] then
    local changed = redis.call('ZREVRANGE', KEYS[2], 0, 0, 'WITHSCORES')[2] or '0'
    kept = {changed, changed}
end
if tonumber(ARGV[1]) >= tonumber(kept[1]) then kept = ARGV end
redis.call('HSET', KEYS[1], 'time', kept[1], 'system_time', kept[2])
redis.call('PUBLISH', ARGV[3], '')
return {kept[1], kept[2]}
"""
PUBLISH = """
local sender, note, seconds, channel = unpack(ARGV)
redis.call('HSET', KEYS[1], sender, note)
redis.call('EXPIRE', KEYS[1], seconds)
redis.call('PUBLISH', channel, note)
"""


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except (RedisError, OSError) as error:
        raise StoreError(str(error) or type(error).__name__) from error


class RedisStore:
    shared = True

    def __init__(self, address: str) -> None:
        """Connects only when it is first asked something."""
        try:
            pool = BlockingConnectionPool.from_url(
                address,
                protocol=2,
                max_connections=CONNECTIONS,
                timeout=TIMEOUT,
                socket_timeout=TIMEOUT,
                socket_connect_timeout=TIMEOUT,
                socket_keepalive=True,
                socket_keepalive_options=KEEPALIVE,
            )
            if pool.connection_kwargs["protocol"] != 2 or pool.connection_kwargs.get("decode_responses"):
                raise ValueError("The address's options would change the answers' shapes.")
            pool.make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError, RedisError):
            # The address may hold a password, and so may the error.
            raise PlaybenchError("--store takes a file, or an address such as redis://HOST:6379/0.") from None
        self._redis = Redis.from_pool(pool)
        self._append = self._redis.register_script(APPEND)
        self._sweep = self._redis.register_script(SWEEP)
        self._share_time = self._redis.register_script(SHARE_TIME)
        self._publish = self._redis.register_script(PUBLISH)
        self._subscribers: dict[str, Subscriber] = {}
        self._changed: set[str] = set()

    async def append(self, room: str, append: Append) -> bool:
        values = [append.position, append.entry, int(append.whole), append.previous, append.at, room]
        with _as_store_error():
            return bool(await self._append([ROOM + room, ROOMS], values))  # type: ignore[arg-type]

    async def read(self, room: str, position: int) -> list[tuple[int, bytes]]:
        with _as_store_error():
            entries: Any = await self._redis.xrange(ROOM + room, f"{position}-0")
        return [(int(name.partition(b"-")[0]), next(iter(fields.values()))) for name, fields in entries]

    async def keep_drawing(self, room: str, member: int, drawing: bytes) -> None:
        with _as_store_error():
            if drawing:
                await self._redis.hset(DRAWINGS + room, str(member), drawing)
            else:
                await self._redis.hdel(DRAWINGS + room, str(member))

    async def drawing(self, room: str, member: int) -> bytes:
        with _as_store_error():
            return cast(bytes, await self._redis.hget(DRAWINGS + room, str(member)) or b"")

    async def count(self) -> int:
        with _as_store_error():
            return int(await self._redis.zcard(ROOMS))

    async def sweep(self, before: float) -> int:
        with _as_store_error():
            return int(await self._sweep([ROOMS], [ROOM, DRAWINGS, before, SWEPT_AT_ONCE]))

    async def share_time(self, reading: ClockReading) -> ClockReading:
        with _as_store_error():
            return ClockReading(*map(float, await self._share_time([CLOCK, ROOMS], [*reading, ROOM])))

    async def publish(self, room: str, sender: str, note: bytes) -> None:
        with _as_store_error():
            await self._publish([NOTES + room], [sender, note, NOTE_SECONDS, ROOM + room])

    async def tell(self, process: str, note: bytes) -> None:
        with _as_store_error():
            await self._redis.publish(ROOM + process, note)

    async def notes(self, room: str) -> list[bytes]:
        with _as_store_error():
            return cast(list[bytes], await self._redis.hvals(NOTES + room))

    def subscribe(self, room: str, subscriber: Subscriber | None) -> None:
        if subscriber:
            self._subscribers[ROOM + room] = subscriber
        else:
            self._subscribers.pop(ROOM + room, None)
        self._changed.add(ROOM + room)

    async def run(self) -> None:
        try:
            while True:
                with suppress(StoreError), _as_store_error():
                    await self._listen()
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            await self._redis.aclose()

    async def _listen(self) -> None:
        """Only this task touches the subscription. Redis confirms each channel, even one that it had."""
        async with self._redis.pubsub() as subscription:
            # First, or every code that is tried during an outage would be kept until its end.
            self._changed = set(self._subscribers)
            await subscription.connect()  # type: ignore[no-untyped-call]
            while True:
                changed, self._changed = self._changed, set()
                wanted = {channel for channel in changed if channel in self._subscribers}
                if wanted:
                    await subscription.subscribe(*wanted)
                if changed - wanted:
                    await subscription.unsubscribe(*changed - wanted)
                message = await subscription.get_message(timeout=POLL_SECONDS)
                if message and (subscriber := self._subscribers.get(message["channel"].decode())):
                    _pass_on(message["type"], message["data"], subscriber)


def _pass_on(kind: str, said: bytes, subscriber: Subscriber) -> None:
    if kind == "subscribe":
        subscriber.on_subscribed()
    elif kind == "message" and said[:1].isdigit():
        position, _, entry = said.partition(b" ")
        subscriber.on_entry(int(position), entry)
    elif kind == "message":
        subscriber.on_note(said)
