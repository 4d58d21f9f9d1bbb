"""A lock between processes, from the standard library alone, because a build may begin before pip has run."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

POLL_SECONDS = 0.2
"""Ctrl-C is not heard while SQLite waits."""


@contextmanager
def exclusively(file: Path, waiting: str) -> Iterator[None]:
    """The system frees it however its holder ends. `waiting` is printed if another has it."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(file, timeout=POLL_SECONDS)) as lock:
        if not _take(lock):
            print(waiting, file=sys.stderr, flush=True)
            while not _take(lock):
                pass
        yield


def _take(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
