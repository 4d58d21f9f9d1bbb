"""A SQLite file that one process has to itself, and that is not trusted once another has touched it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

IN_MEMORY = ":memory:"
BUSY_SECONDS = 1
# A commit is on the disk before it returns. macOS needs `fullfsync` for that.
SETTINGS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"


class SqliteDatabase:
    """One thread at a time may use it. Any method may raise sqlite3.Error or OSError."""

    def __init__(self, name: str, schema: str) -> None:
        self._connection = sqlite3.connect(
            name, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._connection.executescript(SETTINGS + schema)

    @property
    def replaced(self) -> bool:
        """Whether what is written would no longer be found under the file's name."""
        return False

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self._connection.close()


class SqliteFile(SqliteDatabase):
    """SQLite itself goes on from its cache and its open handles when a file is overwritten or deleted."""

    def __init__(self, name: str, schema: str) -> None:
        """Raises filelock's Timeout if another process has the file."""
        self._file = Path(name).resolve()
        self._journal = Path(f"{self._file}-wal")
        self._file.parent.mkdir(parents=True, exist_ok=True)
        self._lock = FileLock(f"{self._file}.lock", timeout=BUSY_SECONDS, thread_local=False)
        self._lock.acquire()
        try:
            super().__init__(str(self._file), schema)
            self._check_content()
        except BaseException:
            self._lock.release()
            raise
        self._opened = self._left = self._stamps()

    @property
    def replaced(self) -> bool:
        return [stamp[:1] for stamp in self._stamps()] != [stamp[:1] for stamp in self._opened]

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        if self._stamps() != self._left:
            self._check_identity()
            self._check_content()
        try:
            with super().transaction() as connection:
                yield connection
        except sqlite3.DatabaseError as error:
            # Damage that one room has met must fail the health check too. A busy or full disk is none.
            self._left = self._stamps() if isinstance(error, sqlite3.OperationalError) else []
            raise
        self._left = self._stamps()

    def close(self) -> None:
        with suppress(OSError, sqlite3.Error):
            self._check_identity()
        super().close()
        self._lock.release()

    def _stamps(self) -> list[tuple[int, ...]]:
        return [_stamp(self._file), _stamp(self._journal)]

    def _check_identity(self) -> None:
        """The open handles are all that is left of a deleted file, so its content is saved from them."""
        if not self.replaced:
            return
        if self._file.exists():
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        else:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(self._connection.serialize())
        raise OSError("its file was deleted or replaced")

    def _check_content(self) -> None:
        """With connections that have no cache. The first reads the file without its journal."""
        with closing(sqlite3.connect(f"{self._file.as_uri()}?immutable=1", uri=True)) as bare:
            sound = bare.execute("PRAGMA page_count").fetchone() != (0,)
        if sound:
            with closing(sqlite3.connect(self._file, timeout=BUSY_SECONDS)) as fresh:
                sound = fresh.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        if not sound:
            raise sqlite3.DatabaseError("the file is damaged")


def _stamp(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except FileNotFoundError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns
