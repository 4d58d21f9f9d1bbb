"""Points, directions and placements. Y is up, and angles are in degrees."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]
Point = Sequence[float] | Array
Points = Sequence[Point] | Array

ORIGIN = (0.0, 0.0, 0.0)
X, Y, Z = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)


def vector(values: ArrayLike | Points) -> Array:
    return np.asarray(values, dtype=np.float64)


def length(vectors: Array) -> Array:
    return vector(np.sqrt(np.einsum("...i,...i", vectors, vectors)))


def unit(vectors: Point | Points) -> Array:
    return vector(vectors) / np.maximum(length(vector(vectors)), 1e-30)[..., None]


def placement(linear: Array, to: Point = ORIGIN, about: Point = ORIGIN) -> Array:
    """The 4×4 matrix that applies `linear` about one point and then shifts by `to`."""
    matrix = np.eye(4)
    matrix[:3, :3] = linear
    matrix[:3, 3] = vector(to) + vector(about) - linear @ vector(about)
    return matrix


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """Turns about X, then Y, then Z."""
    return vector(Rotation.from_euler("xyz", (x, y, z), degrees=True).as_matrix())


def facing(direction: Point) -> Array:
    """Turns +Z to `direction`, and keeps the top up."""
    x, y, z = unit(direction)
    return rotation(x=-np.degrees(np.arcsin(y)), y=np.degrees(np.arctan2(x, z + 0.0)))


def apply(matrix: Array, points: Point | Points) -> Array:
    return vector(points) @ matrix[:3, :3].T + matrix[:3, 3]
