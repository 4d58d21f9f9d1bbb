"""Keeps Python's full garbage collections short. One over 2,000 rooms would stop them all for 0.3 s."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

OLDEST = 2
LEAST_LITTER = 500


class GarbageCollector:
    """What survives a full collection is frozen, so that the next looks only at what is new.

    Cycles among frozen objects are never freed. So all is thawed for one collection once about as many rooms
    and sockets have ended as are still there, which bounds the waste to the size of what is in use.
    """

    def __init__(self) -> None:
        self._litter = 0

    @contextmanager
    def running(self) -> Iterator[None]:
        gc.freeze()
        gc.callbacks.append(_freeze_survivors)
        try:
            yield
        finally:
            gc.callbacks.remove(_freeze_survivors)
            gc.unfreeze()

    def note_litter(self) -> None:
        """A socket, a room or a match has ended."""
        self._litter += 1

    def collect_if_due(self, in_use: int) -> None:
        if self._litter > max(LEAST_LITTER, in_use):
            self._litter = 0
            gc.unfreeze()
            gc.collect()


def _freeze_survivors(phase: str, details: dict[str, int]) -> None:
    if phase == "stop" and details["generation"] == OLDEST:
        gc.freeze()
