"""How far each place on a drawing is from the edge of its land, or of its hills."""

from collections.abc import Sequence
from typing import Final

from playbench.rules.crazy_tanks.islands.drawn.drawing import CELL, COLUMNS, ROWS

MARGIN: Final = 7
"""Cells of water round the drawing, which reach past the field's border."""
_WIDE: Final = COLUMNS + 2 * MARGIN
_TALL: Final = ROWS + 2 * MARGIN
_FAR: Final = 60.0
_DIAGONAL: Final = 1.4 * CELL


class DistanceField:
    """Metres inside the marked cells, and negative outside them."""

    def __init__(self, marked: Sequence[bool]) -> None:
        inside = [False] * (_WIDE * _TALL)
        for row in range(ROWS):
            at = (row + MARGIN) * _WIDE + MARGIN
            inside[at : at + COLUMNS] = marked[row * COLUMNS : (row + 1) * COLUMNS]
        signed = [
            metres if within else -metres for metres, within in zip(_to_edge(inside), inside, strict=True)
        ]
        self._metres = _blurred(_blurred(signed, 1), _WIDE)
        self.deepest = max(self._metres)

    def at(self, x: float, z: float) -> float:
        u, v = x / CELL + (_WIDE - 1) / 2, z / CELL + (_TALL - 1) / 2
        if not (0 <= u < _WIDE - 1 and 0 <= v < _TALL - 1):
            return -_FAR
        column, row, metres = int(u), int(v), self._metres
        at = row * _WIDE + column
        u -= column
        near = metres[at] + (metres[at + 1] - metres[at]) * u
        far = metres[at + _WIDE] + (metres[at + _WIDE + 1] - metres[at + _WIDE]) * u
        return near + (far - near) * (v - row)


def _to_edge(inside: list[bool]) -> list[float]:
    """A chamfer distance transform: one sweep down the grid, and one back up."""
    metres = [_FAR] * len(inside)
    cells = range(_WIDE + 1, len(inside) - _WIDE - 1)
    for at in cells:
        if not inside[at] == inside[at - 1] == inside[at + 1] == inside[at - _WIDE] == inside[at + _WIDE]:
            metres[at] = CELL / 2
    for back, order in ((-1, cells), (1, cells[::-1])):
        line = back * _WIDE
        for at in order:
            metres[at] = min(
                metres[at],
                min(metres[at + back], metres[at + line]) + CELL,
                min(metres[at + line - 1], metres[at + line + 1]) + _DIAGONAL,
            )
    return metres


def _blurred(values: list[float], step: int) -> list[float]:
    """Rounds off the cells' corners."""
    middle = zip(values, values[step:], values[2 * step :], strict=False)
    return [*values[:step], *[0.6 * b + 0.2 * (a + c) for a, b, c in middle], *values[-step:]]
