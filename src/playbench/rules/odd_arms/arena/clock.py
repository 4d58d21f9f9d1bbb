"""A run's time is counted in ticks."""

from typing import Final

RATE: Final = 60
DT: Final = 1 / RATE


def ticks(seconds: float) -> int:
    return int(seconds * RATE + 0.5)
