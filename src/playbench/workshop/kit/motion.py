"""Moving parts. The game's vertex shader plays these from a node's extras."""

from typing import Literal, NamedTuple

import numpy as np

from playbench.workshop.kit.space import ORIGIN, Array, Point, Y, apply, unit, vector


class Motion(NamedTuple):
    kind: Literal["spin", "swing", "bounce"]
    pivot: tuple[float, ...]
    axis: tuple[float, ...]
    amount: float
    """Radians of swing or units of bounce, to either side of rest."""
    rate: float
    """Cycles a second."""
    phase: float
    gait: bool
    """Whether it moves only while the figure walks."""

    def placed(self, matrix: Array) -> "Motion":
        # A mirror reverses the sense of a turn.
        sense = 1 if self.kind == "bounce" else np.sign(np.linalg.det(matrix))
        axis = unit(matrix[:3, :3] @ vector(self.axis)) * sense
        return self._replace(pivot=_plain(apply(matrix, self.pivot)), axis=_plain(axis))


def _plain(point: Point) -> tuple[float, ...]:
    return tuple(round(float(value), 4) + 0.0 for value in point)


def spin(pivot: Point, axis: Point, rate: float) -> Motion:
    return Motion("spin", _plain(pivot), _plain(axis), 0, rate, 0, False)


def swing(
    pivot: Point, axis: Point, degrees: float, rate: float, phase: float = 0, gait: bool = False
) -> Motion:
    return Motion(
        "swing", _plain(pivot), _plain(axis), round(float(np.radians(degrees)), 4), rate, phase, gait
    )


def bounce(reach: float, rate: float, phase: float = 0, axis: Point = Y, gait: bool = False) -> Motion:
    return Motion("bounce", ORIGIN, _plain(axis), reach, rate, phase, gait)
