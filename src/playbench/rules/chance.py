"""The only source of chance in the rules.

Python promises the same sequence for a seed from `Random.random()` alone. `randrange`, `choice` and
`shuffle` may change between versions, so everything here is built on that one call.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, fraction: Callable[[], float]) -> None:
        """`fraction` gives numbers from 0 up to, but not including, 1."""
        self.fraction = fraction

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        return cls(Random(seed).random)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def happens(self, odds: float) -> bool:
        return self.fraction() < odds

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def fork(self) -> "Chance":
        """A source of its own, so that a bot's whims do not shift what the game draws."""
        return Chance.seeded(int(self.fraction() * 0x100000000))
