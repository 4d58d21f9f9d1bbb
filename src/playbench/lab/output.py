"""Collects what a bot prints and draws in one call, up to a limit."""

import io
import re
from collections.abc import Mapping
from math import isfinite
from typing import Any

CUT_SHORT = "…\n"
COLOUR = re.compile(r"[a-zA-Z]{3,20}|#[0-9a-fA-F]{3,8}")
LONGEST_TEXT = 80
FARTHEST = 1e6


class Allowance:
    """So much for each call until the run's total is spent, and then a little."""

    def __init__(self, each: int, total: int, afterwards: int) -> None:
        self._each, self._total, self._afterwards = each, total, afterwards

    @property
    def limit(self) -> int:
        return self._each if self._total > 0 else self._afterwards

    def spend(self, amount: int) -> None:
        self._total -= amount


class Console(io.TextIOBase):
    def __init__(self) -> None:
        self._allowance = Allowance(each=10_000, total=1_000_000, afterwards=200)
        self._text = ""

    def write(self, text: str) -> int:
        if (room := self._allowance.limit + 1 - len(self._text)) > 0:
            self._text += text[:room]
        return len(text)

    def take(self) -> str:
        text, self._text, limit = self._text, "", self._allowance.limit
        self._allowance.spend(len(text))
        return text[:limit] + CUT_SHORT if len(text) > limit else text


class Canvas:
    def __init__(self) -> None:
        self._allowance = Allowance(each=300, total=200_000, afterwards=10)
        self._drawings: list[dict[str, Any]] = []

    def add(self, kind: str, colour: object, **parts: Any) -> None:
        if not (isinstance(colour, str) and COLOUR.fullmatch(colour)):
            raise ValueError(f'A colour is a name such as "red", or such as "#ff8800", not {colour!r:.40}.')
        if len(self._drawings) < self._allowance.limit:
            drawn = {
                name: str(part)[:LONGEST_TEXT] if name == "text" else _coordinates(part)
                for name, part in parts.items()
            }
            self._drawings.append({"kind": kind, "colour": colour, **drawn})

    def take(self) -> list[dict[str, Any]]:
        drawings, self._drawings = self._drawings, []
        self._allowance.spend(len(drawings))
        return drawings


def _coordinates(place: Any) -> list[float]:
    given = [place[axis] for axis in "xyz" if axis in place] if isinstance(place, Mapping) else place
    if not (
        isinstance(given, list | tuple)
        and len(given) in (2, 3)
        and all(isinstance(number, int | float) and isfinite(number) for number in given)
    ):
        raise ValueError(f'A place is (x, z), (x, y, z) or a thing with "x" and "z", not {place!r:.60}.')
    return [round(max(-FARTHEST, min(number, FARTHEST)), 2) for number in given]
