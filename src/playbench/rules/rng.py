"""The only source of chance in the rules.

Python promises the same sequence for a seed from `Random.random()` alone. `randrange`, `choice` and
`shuffle` may change between versions, so everything here is built on that one call.
"""

from array import array
from collections.abc import Sequence
from random import Random
from typing import TypeVar
from zlib import crc32

T = TypeVar("T")


class Rng:
    def __init__(self, seed: int, name: str = "") -> None:
        self._seed = seed
        self._name = name
        self._random = Random(_mixed(seed, name))

    def stream(self, name: str) -> "Rng":
        """A source for one purpose. It depends on the seed and the name, never on what others have drawn."""
        return Rng(self._seed, f"{self._name}/{name}")

    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
        return self._random.random()

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def happens(self, odds: float) -> bool:
        return self.fraction() < odds

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())

    def reshuffled(self, items: Sequence[T], shown: Sequence[T]) -> list[T]:
        """An order of the items that begins with those already shown."""
        rest = list(items)
        for item in shown:
            rest.remove(item)
        return [*shown, *self.shuffled(rest)]

    def restart(self, seed: int) -> None:
        """From now on it draws as its namesake does under that seed."""
        self._seed = seed
        self._random.seed(_mixed(seed, self._name))

    def position(self) -> "array[int]":
        """All that decides the draws to come."""
        return array("I", self._random.getstate()[1])

    def __deepcopy__(self, memo: object) -> "Rng":
        """Many times quicker than copying the generator's 625 numbers one by one."""
        twin = Rng(self._seed, self._name)
        twin._random.setstate(self._random.getstate())
        return twin


def _mixed(seed: int, name: str) -> int:
    return seed << 32 | crc32(name.encode())
