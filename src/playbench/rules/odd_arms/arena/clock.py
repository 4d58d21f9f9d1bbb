"""The time and space in which a run is played. +x is screen right and +z is screen down."""

from typing import Protocol, TypeVar

from playbench.rules.trig import clamp

RATE = 60
DT = 1 / RATE
DURATION = 180
LAST_SECOND = 900
"""A night that nothing else has ended ends here, well within what a replay holds."""

HERO_LIMIT = 23.0
"""The hero stays within this on both axes."""

MAT_EDGE = 24.5
"""Enemies stay within this, so that they stand on the mat."""

MOST_ALIVE = 180
MOST_CRYSTALS = 160


class Named(Protocol):
    @property
    def name(self) -> str: ...


Row = TypeVar("Row", bound=Named)


def by_name(*rows: Row) -> dict[str, Row]:
    return {row.name: row for row in rows}


def on_mat(x: float, z: float) -> tuple[float, float]:
    return clamp(x, -MAT_EDGE, MAT_EDGE), clamp(z, -MAT_EDGE, MAT_EDGE)


def in_arena(x: float, z: float) -> tuple[float, float]:
    return clamp(x, -HERO_LIMIT, HERO_LIMIT), clamp(z, -HERO_LIMIT, HERO_LIMIT)


def ticks(seconds: float) -> int:
    return int(seconds * RATE + 0.5)
