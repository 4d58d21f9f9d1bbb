"""Smooth random grids, made by doubling coarse ones: far cheaper than evaluating noise at each point."""

from collections.abc import Sequence
from typing import TypeAlias

from playbench.rules.rng import Rng

Row: TypeAlias = list[float]
Grid: TypeAlias = list[Row]


def doubled(grid: Grid) -> Grid:
    """The same surface with a sample on a cubic curve between each two."""
    padded = [grid[0], *grid, grid[-1]]
    rows = [_doubled_row(grid[0])]
    for at in range(len(grid) - 1):
        middle = _middles(padded[at], padded[at + 1], padded[at + 2], padded[at + 3])
        rows += [_doubled_row(middle), _doubled_row(grid[at + 1])]
    return rows


def noise(rng: Rng, columns: int, rows: int, octaves: Sequence[float]) -> Grid:
    """At least `columns` by `rows`. `octaves` are amplitudes, from the broadest down to two samples wide."""
    spacing = 1 << len(octaves)
    grid: Grid = [[0.0] * (columns // spacing + 2)] * (rows // spacing + 2)
    for amplitude in octaves:
        if amplitude:
            grid = [[value + amplitude * (2 * rng.fraction() - 1) for value in row] for row in grid]
        grid = doubled(grid)
    return grid


def _doubled_row(row: Row) -> Row:
    wide = [0.0] * (2 * len(row) - 1)
    wide[::2] = row
    wide[1::2] = _middles(row[:1] + row, row, row[1:], row[2:] + row[-1:])
    return wide


def _middles(before: Row, first: Row, second: Row, after: Row) -> Row:
    return [
        (b + c) * 0.5625 - (a + d) * 0.0625 for a, b, c, d in zip(before, first, second, after, strict=False)
    ]
