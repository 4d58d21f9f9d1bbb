"""Points, directions and compass bearings."""

from math import sqrt
from typing import NamedTuple, TypeAlias

from playbench.rules.trig import DEGREE, atan2, cos, sin

Vector: TypeAlias = tuple[float, float, float]
Place: TypeAlias = tuple[float, float]
"""An x and a z."""

UP: Vector = (0.0, 1.0, 0.0)


class Ball(NamedTuple):
    """The shape by which a tank or a rock collides."""

    x: float
    y: float
    z: float
    radius: float


def along(start: Vector, direction: Vector, amount: float) -> Vector:
    return (
        start[0] + direction[0] * amount,
        start[1] + direction[1] * amount,
        start[2] + direction[2] * amount,
    )


def offset(start: Vector, end: Vector) -> Vector:
    return end[0] - start[0], end[1] - start[1], end[2] - start[2]


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def unit(vector: Vector) -> Vector:
    x, y, z = vector
    size = sqrt(x * x + y * y + z * z)
    return (x / size, y / size, z / size) if size else UP


def distance(a: Vector, b: Vector) -> float:
    x, y, z = b[0] - a[0], b[1] - a[1], b[2] - a[2]
    return sqrt(x * x + y * y + z * z)


def map_distance(a: Vector, b: Vector) -> float:
    """The distance on the map, whatever the heights."""
    x, z = b[0] - a[0], b[2] - a[2]
    return sqrt(x * x + z * z)


def compass(bearing: float) -> tuple[float, float]:
    """A bearing's x and z."""
    return sin(bearing * DEGREE), -cos(bearing * DEGREE)


def bearing_of(x: float, z: float) -> float:
    return atan2(x, -z) / DEGREE % 360


def bearing_to(start: Vector, end: Vector) -> float:
    return bearing_of(end[0] - start[0], end[2] - start[2])


def angle_between(start: float, end: float) -> float:
    """The shorter turn from one bearing to another, clockwise if positive."""
    return (end - start + 180) % 360 - 180
