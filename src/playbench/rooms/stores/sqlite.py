"""Rooms in one SQLite file, for one process."""

import asyncio
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, NamedTuple

from filelock import Timeout

from playbench.errors import PlaybenchError
from playbench.rooms.stores.base import SWEPT_AT_ONCE, Append, ClockReading, StoreError, Subscriber
from playbench.rooms.stores.sqlite_file import IN_MEMORY, SqliteDatabase, SqliteFile

REOPEN_SECONDS = 20
"""Between two looks at whether the file is still the one that was opened."""

# The triggers make each change one statement.
SCHEMA = """
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, position INTEGER NOT NULL, changed REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS entries (
    room TEXT, position INTEGER, added REAL NOT NULL, whole INTEGER NOT NULL, entry BLOB NOT NULL,
    PRIMARY KEY (room, position)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS drawings (room TEXT, member INTEGER, drawing BLOB, PRIMARY KEY (room, member));
CREATE TABLE IF NOT EXISTS clock (id INTEGER PRIMARY KEY, time REAL, system_time REAL, writes INTEGER);
CREATE TRIGGER IF NOT EXISTS appended AFTER INSERT ON entries BEGIN
    INSERT INTO rooms VALUES (new.room, new.position, new.added)
        ON CONFLICT (code) DO UPDATE SET position = new.position, changed = new.added;
END;
CREATE TRIGGER IF NOT EXISTS outdated AFTER INSERT ON entries WHEN new.whole BEGIN
    DELETE FROM entries WHERE room = new.room AND position < new.position;
END;
CREATE TRIGGER IF NOT EXISTS swept AFTER DELETE ON rooms BEGIN
    DELETE FROM entries WHERE room = old.code;
END;
CREATE TRIGGER IF NOT EXISTS drawings_swept AFTER DELETE ON rooms BEGIN
    DELETE FROM drawings WHERE room = old.code;
END;
INSERT OR IGNORE INTO clock SELECT 1, coalesce(max(changed), 0), coalesce(max(changed), 0), 0 FROM rooms;
"""
APPEND = """
INSERT INTO entries SELECT :room, :position, :at, :whole, :entry
WHERE :position = 1 + coalesce((SELECT max(position) FROM entries WHERE room = :room), 0)
AND :previous = coalesce(
    (SELECT CAST(entry AS BLOB) FROM entries WHERE room = :room AND position = :position - 1), x''
)
"""
READ = """
SELECT position, CAST(entry AS BLOB) FROM entries WHERE room = :room AND position >= :position ORDER BY 1
"""
KEEP_DRAWING = "INSERT OR REPLACE INTO drawings VALUES (:room, :member, :drawing)"
DROP_DRAWING = "DELETE FROM drawings WHERE room = :room AND member = :member"
DRAWING = "SELECT CAST(drawing AS BLOB) FROM drawings WHERE room = :room AND member = :member"
SWEEP = "DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE changed < :before LIMIT :most)"
SHARE_TIME = """
UPDATE clock SET writes = writes + 1, time = max(time, :time),
    system_time = CASE WHEN :time >= time THEN :system_time ELSE system_time END
"""


class Answer(NamedTuple):
    changed: int
    """How many rows, triggers' aside."""
    rows: list[Any]


class SqliteStore:
    shared = False

    def __init__(self, file: str) -> None:
        self._file = file
        try:
            # After this, only the one thread below uses it.
            self._database = self._open()
        except Timeout:
            raise PlaybenchError(
                f"Another server keeps its rooms in {file}: stop that one, or choose another --store."
            ) from None
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise PlaybenchError(f"Cannot keep rooms in {file} ({cause}): choose another --store.") from error
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._waiting: SimpleQueue[tuple[str, dict[str, object], Future[Answer]]] = SimpleQueue()

    async def append(self, room: str, append: Append) -> bool:
        return (await self._execute(APPEND, room=room, **append._asdict())).changed == 1

    async def read(self, room: str, position: int) -> list[tuple[int, bytes]]:
        return (await self._execute(READ, room=room, position=position)).rows

    async def keep_drawing(self, room: str, member: int, drawing: bytes) -> None:
        await self._execute(
            KEEP_DRAWING if drawing else DROP_DRAWING, room=room, member=member, drawing=drawing
        )

    async def drawing(self, room: str, member: int) -> bytes:
        rows = (await self._execute(DRAWING, room=room, member=member)).rows
        return bytes(rows[0][0]) if rows else b""

    async def count(self) -> int:
        return int((await self._execute("SELECT count(*) FROM rooms")).rows[0][0])

    async def sweep(self, before: float) -> int:
        return (await self._execute(SWEEP, before=before, most=SWEPT_AT_ONCE)).changed

    async def share_time(self, reading: ClockReading) -> ClockReading:
        await self._execute(SHARE_TIME, **reading._asdict())
        return ClockReading(*(await self._execute("SELECT time, system_time FROM clock")).rows[0])

    async def publish(self, room: str, sender: str, note: bytes) -> None:
        """There is no other process to tell."""

    async def tell(self, process: str, note: bytes) -> None:
        """Not by name either."""

    async def notes(self, room: str) -> list[bytes]:  # noqa: ARG002
        return []

    def subscribe(self, room: str, subscriber: Subscriber | None) -> None:
        """Nor any to hear from."""

    async def run(self) -> None:
        try:
            while True:
                await asyncio.sleep(REOPEN_SECONDS)
                self._thread.submit(self._reopen_if_replaced)
        finally:
            self._thread.submit(lambda: self._database.close())
            self._thread.shutdown()

    def _open(self) -> SqliteDatabase:
        return (SqliteDatabase if self._file == IN_MEMORY else SqliteFile)(self._file, SCHEMA)

    def _reopen_if_replaced(self) -> None:
        with suppress(OSError, sqlite3.Error):
            if self._database.replaced:
                self._database.close()
                self._database = self._open()

    async def _execute(self, statement: str, **values: object) -> Answer:
        answer: Future[Answer] = Future()
        # A caller that gives up must not take its answer away from the thread.
        answer.set_running_or_notify_cancel()
        self._waiting.put((statement, values, answer))
        self._thread.submit(self._commit_all)
        return await asyncio.wrap_future(answer)

    def _commit_all(self) -> None:
        """All that waits shares one transaction, and so one wait for the disk."""
        if not (batch := self._take_waiting()):
            return
        try:
            with self._database.transaction() as connection:
                cursors = (connection.execute(statement, values) for statement, values, _ in batch)
                answers = [Answer(cursor.rowcount, cursor.fetchall()) for cursor in cursors]
        except (OSError, sqlite3.Error) as error:
            # What was queued behind a failure fails with it, or it would wait out a lock all over again.
            for _, _, future in batch + self._take_waiting():
                future.set_exception(StoreError(str(error)))
        else:
            for (_, _, future), answer in zip(batch, answers, strict=True):
                future.set_result(answer)

    def _take_waiting(self) -> list[tuple[str, dict[str, object], Future[Answer]]]:
        return [self._waiting.get() for _ in range(self._waiting.qsize())]
