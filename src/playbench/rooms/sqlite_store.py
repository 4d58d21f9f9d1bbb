"""Rooms in one SQLite file, for one process."""

import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from playbench.errors import PlaybenchError
from playbench.rooms.store import STORED_SECONDS, StoreError, Watcher

IN_MEMORY = ":memory:"
BUSY_SECONDS = 1
SWEEP_SECONDS = 60
SWEPT_AT_ONCE = 50

# With WAL and NORMAL, a commit outlives the process. Only a power cut can lose the last few.
# The triggers make each change one statement, which is its own transaction.
SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, position INTEGER NOT NULL, changed REAL NOT NULL
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS entries (
    room TEXT, position INTEGER, added REAL NOT NULL, whole INTEGER NOT NULL, entry BLOB NOT NULL,
    PRIMARY KEY (room, position)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS checks (id INTEGER PRIMARY KEY, made REAL);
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
"""
APPEND = """
INSERT INTO entries SELECT :room, :position, :now, :whole, :entry
WHERE :position = 1 + coalesce((SELECT position FROM rooms WHERE code = :room), 0)
AND :last = coalesce((SELECT entry FROM entries WHERE room = :room AND position = :position - 1), x'')
"""
CHECK = "REPLACE INTO checks VALUES (1, :now)"


class SqliteStore:
    shared = False

    def __init__(self, file: str) -> None:
        try:
            if file != IN_MEMORY:
                Path(file).parent.mkdir(parents=True, exist_ok=True)
            # After this, only the one thread below uses the connection.
            self._database = sqlite3.connect(
                file, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._database.executescript(SCHEMA)
            self._database.execute(CHECK, {"now": time.time()})
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise PlaybenchError(f"Cannot keep rooms in {file} ({cause}): choose another --store.") from error
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._failures, self._failure = 0, ""

    async def append(self, room: str, position: int, entry: bytes, whole: bool, last: bytes) -> bool:
        changed, _ = await self._ask(
            APPEND, room=room, position=position, whole=whole, entry=entry, last=last
        )
        return changed == 1

    async def read(self, room: str, position: int) -> list[tuple[int, bytes]]:
        query = "SELECT position, entry FROM entries WHERE room = :room AND position >= :position ORDER BY 1"
        return (await self._ask(query, room=room, position=position))[1]

    async def count(self) -> int:
        _, [(rooms,)] = await self._ask("SELECT count(*) FROM rooms")
        return int(rooms)

    async def check(self) -> None:
        await self._ask(CHECK)

    async def tell(self, room: str, sender: str, note: bytes) -> None:
        """There is no other process to tell."""

    async def notes(self, room: str) -> list[bytes]:  # noqa: ARG002
        return []

    def watch(self, room: str, watcher: Watcher | None) -> None:
        """Nor any to hear from."""

    async def sweep(self, before: float) -> None:
        """Deletes the rooms that last changed before then, a few at a time so that appends get their turn."""
        old = f"SELECT code FROM rooms WHERE changed < :before LIMIT {SWEPT_AT_ONCE}"
        while (await self._ask(f"DELETE FROM rooms WHERE code IN ({old})", before=before))[0]:
            pass

    async def run(self) -> None:
        try:
            while True:
                with suppress(StoreError):
                    await self.sweep(time.time() - STORED_SECONDS)
                await asyncio.sleep(SWEEP_SECONDS)
        finally:
            self._thread.submit(self._database.close)
            self._thread.shutdown()

    async def _ask(self, statement: str, **values: object) -> tuple[int, list[Any]]:
        """The number of rows changed, triggers' aside, and the rows found."""
        failures = self._failures

        def execute() -> tuple[int, list[Any]]:
            # What was queued behind a failure fails with it, or each room would wait out the lock in turn.
            if failures == self._failures:
                try:
                    cursor = self._database.execute(statement, {"now": time.time(), **values})
                    return cursor.rowcount, cursor.fetchall()
                except sqlite3.Error as error:
                    self._failures, self._failure = failures + 1, str(error)
            raise StoreError(self._failure)

        return await asyncio.get_running_loop().run_in_executor(self._thread, execute)
