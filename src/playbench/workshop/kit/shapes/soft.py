"""Soft bodies: shapes melted together as distance fields, then skinned."""

from functools import reduce

import numpy as np
from manifold3d import Manifold
from skimage.measure import marching_cubes

from playbench.workshop.kit.mesh import Detail, bare, reshaped, surface_of
from playbench.workshop.kit.shapes.shape import Field, Shape
from playbench.workshop.kit.space import Array, length, unit, vector

_BLOCK = 4
"""Cells to a side of the blocks that are skipped when far from the surface."""


def blend(softness: float, *shapes: Shape) -> Shape:
    """Melts shapes together wherever they come within `softness` of each other."""

    def field(p: Array) -> Array:
        return reduce(lambda a, b: _smooth_min(a, b, softness), (shape.field(p) for shape in shapes))

    return _skinned(field, shapes, softness)


def carve(softness: float, body: Shape, *hollows: Shape) -> Shape:
    """Scoops hollows out of a body, and leaves a soft lip."""

    def field(p: Array) -> Array:
        return -reduce(lambda a, b: _smooth_min(a, b.field(p), softness), hollows, -body.field(p))

    return _skinned(field, (body,), 0)


def _smooth_min(a: Array, b: Array, softness: float) -> Array:
    return vector(np.minimum(a, b) - np.maximum(softness - np.abs(a - b), 0) ** 2 / (4 * softness))


def _skinned(field: Field, within: tuple[Shape, ...], swell: float) -> Shape:
    def solid(detail: Detail) -> Manifold:
        rough = Detail(max(8 * detail.tolerance, 0.01))
        boxes = vector([shape.solid(rough).bounding_box() for shape in within])
        low, high = boxes[:, :3].min(0), boxes[:, 3:].max(0)
        extent = float((high - low).max())
        cell = min(0.42 * np.sqrt(detail.tolerance * extent), extent / 24)
        margin = swell / 2 + 2 * cell + 2 * rough.tolerance
        volume = _sampled(field, low - margin, high + margin, cell)
        points, faces, *_ = marching_cubes(volume, 0, spacing=(cell,) * 3)  # type: ignore[no-untyped-call]
        skin = bare(points + low - margin, faces).simplify(2 * detail.tolerance)
        points = surface_of(skin).points
        slope = np.stack([field(points + e) - field(points - e) for e in np.eye(3) * cell / 2], 1) / cell
        drift = np.clip(field(points) / np.maximum(length(slope), 0.3), -cell / 2, cell / 2)
        return reshaped(skin, points - unit(slope) * drift[:, None], unit(slope))

    return Shape(solid, field)


def _sampled(field: Field, low: Array, high: Array, cell: float) -> Array:
    """The field on a grid, exact only near the surface."""
    blocks = np.ceil((high - low) / (cell * _BLOCK)).astype(int) + 1
    centres = np.indices(tuple(blocks)).reshape(3, -1).T * _BLOCK + (_BLOCK - 1) / 2
    volume = field(low + centres * cell).reshape(blocks)
    for axis in range(3):
        volume = volume.repeat(_BLOCK, axis)
    near = np.abs(volume) < 1.1 * _BLOCK * cell
    volume[near] = field(low + np.argwhere(near) * cell)
    # A zero on a grid point would pinch the skin there.
    return np.where(np.abs(volume) < cell / 1000, cell / 1000, volume)
