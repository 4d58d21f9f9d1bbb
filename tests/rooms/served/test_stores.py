import asyncio
import os
import secrets
import socket
import sqlite3
import time

import pytest

from playbench.errors import PlaybenchError
from playbench.rooms.stores import open_store, sqlite_file
from playbench.rooms.stores.base import Append, ClockReading, StoreError, Subscriber
from tests.rooms.loops import run_apart

pytestmark = pytest.mark.server

NOW = ClockReading(time.time(), time.time())


def append(store, room, position, entry, whole, previous, at=NOW.time):
    return store.append(room, Append(position, entry, whole, previous, at))


def with_store(store_address, use):
    async def run():
        store = open_store(str(store_address))
        chores = asyncio.create_task(store.run())
        await asyncio.sleep(0)
        try:
            await use(store, secrets.token_hex(4))
        finally:
            chores.cancel()
            await asyncio.gather(chores, return_exceptions=True)

    run_apart(run())


def test_only_the_next_position_is_taken_and_only_once(store_address):
    async def use(store, room):
        rooms = await store.count()
        assert not await append(store, room, 2, b"gap", False, b"")
        assert await append(store, room, 1, b"first", True, b"")
        taken = await asyncio.gather(
            *(append(store, room, 2, b"%d" % racer, False, b"first") for racer in range(50))
        )
        assert taken.count(True) == 1
        assert not await append(store, room, 1, b"again", True, b"")
        assert not await append(store, room, 4, b"gap", False, b"%d" % taken.index(True))
        assert not await append(store, room, 3, b"third", False, b"another second")
        assert await store.read(room, 0) == [(1, b"first"), (2, b"%d" % taken.index(True))]
        assert await store.read(room, 3) == await store.read("other", 0) == []
        assert await store.count() == rooms + 1

    with_store(store_address, use)


def test_a_whole_entry_drops_those_before_it(store_address):
    async def use(store, room):
        for position in range(1, 13):
            last = b"%d" % (position - 1) if position > 1 else b""
            assert await append(store, room, position, b"%d" % position, position in (1, 10), last)
        assert await store.read(room, 0) == [(10, b"10"), (11, b"11"), (12, b"12")]
        assert await store.read(room, 12) == [(12, b"12")]

    with_store(store_address, use)


def test_only_old_rooms_are_swept_away(store_address):
    async def use(store, room):
        await asyncio.gather(*(append(store, f"{room}{n}", 1, b"old", True, b"", at=1) for n in range(120)))
        await append(store, f"{room}7", 2, b"new", False, b"old")
        assert [await store.sweep(2) for _ in range(4)] == [50, 50, 19, 0]
        assert [len(await store.read(f"{room}{n}", 0)) for n in (6, 7)] == [0, 2]

    with_store(store_address, use)


def test_a_store_keeps_the_latest_reading_of_the_clock(own_redis, tmp_path):
    async def use(store, _):
        assert await store.share_time(ClockReading(0, 0)) == (0, 0)
        assert await store.share_time(ClockReading(7.25, 100)) == (7.25, 100)
        assert await store.share_time(ClockReading(5, 200)) == (7.25, 100)
        assert await store.share_time(ClockReading(8, 50)) == (8, 50)

    for store_address in (own_redis.address, tmp_path / "rooms.db"):
        with_store(store_address, use)


def test_a_commit_waits_for_the_disk_and_a_file_serves_one_process(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "BUSY_SECONDS", 0)

    async def use(store, _):
        assert (await store._execute("PRAGMA synchronous")).rows == [(2,)]
        for name in ("rooms.db", "link.db"):
            with pytest.raises(PlaybenchError, match="Another server keeps its rooms in"):
                open_store(str(tmp_path / name))

    (tmp_path / "link.db").symlink_to("rooms.db")
    for _ in range(2):
        with_store(tmp_path / "rooms.db", use)


@pytest.mark.parametrize(("offset", "junk"), [(0, b"junk" * 25), (4096, b"junk" * 9000), (0, b"")])
def test_a_file_that_is_damaged_while_it_is_open_is_not_trusted(tmp_path, offset, junk):
    async def fill(store, room):
        await append(store, room, 1, b"entry", True, b"")

    async def use(store, _):
        await store.share_time(NOW)
        with (tmp_path / "rooms.db").open("r+b") as file:
            file.seek(offset)
            file.write(junk) if junk else file.truncate()
        os.utime(tmp_path / "rooms.db", (0, 0))
        for _ in range(2):
            with pytest.raises(StoreError):
                await store.share_time(NOW)

    with_store(tmp_path / "rooms.db", fill)
    with_store(tmp_path / "rooms.db", use)


@pytest.mark.parametrize("pattern", ["rooms.db", "rooms.db-wal", "rooms.db*"])
def test_a_deleted_file_is_written_again_with_all_its_rooms(tmp_path, pattern):
    async def use(store, _):
        await append(store, "room", 1, b"first", True, b"")
        for file in list(tmp_path.glob(pattern)):
            file.unlink()
        with pytest.raises(StoreError, match="deleted"):
            await store.share_time(NOW)
        store._reopen_if_replaced()
        assert await append(store, "room", 2, b"second", False, b"first")

    async def check(store, _):
        assert await store.read("room", 0) == [(1, b"first"), (2, b"second")]

    with_store(tmp_path / "rooms.db", use)
    with_store(tmp_path / "rooms.db", check)


def test_a_locked_file_fails_all_that_waits_for_it_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_file, "BUSY_SECONDS", 0.3)

    async def use(store, _):
        await store.share_time(NOW)
        other = sqlite3.connect(tmp_path / "rooms.db", isolation_level=None)
        other.execute("BEGIN IMMEDIATE")
        # One at a time, these would outlast the tests' patience.
        failures = await asyncio.gather(*(store.share_time(NOW) for _ in range(500)), return_exceptions=True)
        assert {str(failure) for failure in failures} == {"database is locked"}
        other.close()
        await store.share_time(NOW)

    with_store(str(tmp_path / "rooms.db"), use)


def test_redis_is_kept_alive_and_listened_to_again_after_a_restart(own_redis):
    async def use(store, room):
        word = asyncio.Queue()
        store.subscribe(
            room,
            Subscriber(
                lambda *entry: word.put_nowait(entry), word.put_nowait, lambda: word.put_nowait("listening")
            ),
        )
        for position in (1, 2):
            assert await word.get() == "listening"
            await append(store, room, position, b"entry", False, b"entry")
            await store.publish(room, "me", b"{}")
            assert await store.notes(room) == [b"{}"]
            assert [await word.get(), await word.get()] == [(position, b"entry"), b"{}"]
            if position == 1:
                own_redis.kill()
                own_redis.start()
        connection = await store._redis.connection_pool.get_connection()
        assert connection._writer.get_extra_info("socket").getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        with own_redis.client() as client:
            assert client.ttl(f"playbench:room:{room}") == -1

    with_store(own_redis.address, use)


@pytest.mark.parametrize(
    "address",
    [
        "http://:hush@host",
        "redis://:hush@host:port",
        "redis://:hush@host?no=1",
        "redis://:hush@host?protocol=3",
    ],
)
def test_a_wrong_address_is_refused_without_its_password(address):
    with pytest.raises(PlaybenchError, match="such as redis://") as refusal:
        open_store(address)
    assert "hush" not in str(refusal.value)


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (tmp_path / "diary.txt").write_text("Dear diary. " * 100)
    with pytest.raises(PlaybenchError, match="not a database"):
        open_store(str(tmp_path / "diary.txt"))
    assert (tmp_path / "diary.txt").read_text() == "Dear diary. " * 100


def test_drawings_are_swept_with_their_room(store_address):
    async def use(store, room):
        assert await append(store, room, 1, b"first", True, b"", at=-5)
        for member, drawing in [(1, b"old"), (1, b"new"), (2, b"gone"), (2, b"")]:
            await store.keep_drawing(room, member, drawing)
        assert [await store.drawing(room, member) for member in (1, 2)] == [b"new", b""]
        assert await store.sweep(-4) == 1
        assert await store.drawing(room, 1) == b""

    with_store(store_address, use)
