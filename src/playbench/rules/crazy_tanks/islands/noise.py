"""Smooth random grids, made by doubling coarse ones: far cheaper than evaluating noise at each point."""

from collections.abc import Sequence
from typing import TypeAlias

from playbench.rules.rng import Rng

Grid: TypeAlias = Sequence[Sequence[float]]


def doubled(grid: Grid) -> Grid:
    """The same surface with a sample on a cubic curve between each two."""
    return _transposed(_with_middle_rows(_transposed(_with_middle_rows(grid))))


def noise(rng: Rng, columns: int, rows: int, octaves: Sequence[float]) -> Grid:
    """At least `columns` by `rows`. `octaves` are amplitudes, from the broadest down to two samples wide."""
    spacing = 1 << len(octaves)
    grid: Grid = [[0.0] * (columns // spacing + 2)] * (rows // spacing + 2)
    fraction = rng.fraction
    for amplitude in octaves:
        if amplitude:
            grid = [[value + amplitude * (2 * fraction() - 1) for value in row] for row in grid]
        grid = doubled(grid)
    return grid


def _with_middle_rows(grid: Grid) -> Grid:
    padded = [grid[0], *grid, grid[-1]]
    rows = [grid[0]]
    for at in range(len(grid) - 1):
        rows.append(
            [(b + c) * 0.5625 - (a + d) * 0.0625 for a, b, c, d in zip(*padded[at : at + 4], strict=True)]
        )
        rows.append(grid[at + 1])
    return rows


def _transposed(grid: Grid) -> Grid:
    return list(zip(*grid, strict=True))
