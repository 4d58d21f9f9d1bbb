"""A drawn island as the setup holds it: `drawn1.SCENERY.NAME.RUNS`, which docs/formats.md describes."""

from collections.abc import Collection
from typing import Final, NamedTuple

PREFIX: Final = "drawn"
VERSION: Final = 1
COLUMNS: Final = 56
ROWS: Final = 38
CELL: Final = 4
"""Metres."""
WATER: Final = 0
LAND: Final = 1
HILL: Final = 2
LONGEST_RUN: Final = 20
DIGITS: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx"
"""One for each length of run of each kind of cell."""
LONGEST_NAME: Final = 24
"""In UTF-16 units, each of which the code spells as four hexadecimal digits."""
LONGEST_CODE: Final = 1200
"""With this many characters, a link to an island or to a challenge on it stays under 2,000."""


class Drawing(NamedTuple):
    scenery: str
    """The built-in island whose colours and plants it has."""
    cells: list[int]
    """Row by row, from the north-west."""


def is_drawn(island: object) -> bool:
    return isinstance(island, str) and island.startswith(PREFIX)


def read_drawing(code: str, sceneries: Collection[str]) -> Drawing:
    if len(code) > LONGEST_CODE:
        raise ValueError(f"A drawn island may have at most {LONGEST_CODE} characters.")
    mark, scenery, name, runs = [*code.split(".", 3), "", "", ""][:4]
    if mark != f"{PREFIX}{VERSION}":
        raise ValueError(f"This release reads only drawn islands that begin with {PREFIX}{VERSION}.")
    if scenery not in sceneries:
        raise ValueError(f"A drawn island's scenery is one of {', '.join(sceneries)}, not {scenery!r:.40}.")
    digits = [DIGITS.find(digit) for digit in runs]
    cells = [digit // LONGEST_RUN for digit in digits for _ in range(digit % LONGEST_RUN + 1)]
    named = len(name) <= 4 * LONGEST_NAME and not len(name) % 4 and not name.strip("0123456789abcdef")
    if not named or -1 in digits or len(cells) != COLUMNS * ROWS:
        raise ValueError("That drawn island is damaged or cut short.")
    return Drawing(scenery, cells)
