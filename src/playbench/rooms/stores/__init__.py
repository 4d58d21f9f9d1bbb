"""Where rooms' logs are kept. `base` says what a store does."""

from pathlib import Path

from platformdirs import user_data_path

from playbench.rooms.stores.base import Store
from playbench.rooms.stores.sqlite import SqliteStore
from playbench.rooms.stores.sqlite_file import IN_MEMORY

__all__ = ["IN_MEMORY", "default_file", "open_store"]


def default_file() -> Path:
    return user_data_path("playbench", appauthor=False) / "rooms.sqlite"


def open_store(address: str) -> Store:
    """Takes a Redis address or a file. Raises PlaybenchError for one that cannot work."""
    if "://" not in address:
        return SqliteStore(address)
    # redis-py is slow to import.
    from playbench.rooms.stores.redis import RedisStore

    return RedisStore(address)
