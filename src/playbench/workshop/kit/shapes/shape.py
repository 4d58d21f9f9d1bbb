"""A shape: a recipe for a watertight solid at any detail, which moves, mirrors and cuts."""

from collections.abc import Callable
from functools import cache, reduce

import numpy as np
from manifold3d import Manifold, OpType

from playbench.workshop.kit.mesh import Detail, reshaped, shaded, surface_of
from playbench.workshop.kit.space import (
    ORIGIN,
    Array,
    Point,
    Y,
    apply,
    facing,
    placement,
    rotation,
    unit,
    vector,
)

Field = Callable[[Array], Array]
"""Each point's distance from a surface, negative inside."""


def _no_field(_: Array) -> Array:
    raise ValueError("A hull or a warped shape has no distance field: use it whole, or cut it with - and &.")


class Shape:
    """`a + b` joins, `a - b` cuts and `a & b` keeps the overlap, all with exact, crisp edges."""

    def __init__(self, solid: Callable[[Detail], Manifold], field: Field = _no_field) -> None:
        self.solid = cache(solid)
        self.field = field

    def __add__(self, other: "Shape") -> "Shape":
        return join(self, other)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(
            lambda detail: self.solid(detail) - other.solid(detail),
            lambda p: np.maximum(self.field(p), -other.field(p)),
        )

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(
            lambda detail: self.solid(detail) ^ other.solid(detail),
            lambda p: np.maximum(self.field(p), other.field(p)),
        )

    def placed(self, matrix: Array) -> "Shape":
        most, _, least = np.linalg.svd(matrix[:3, :3], compute_uv=False).round(9)
        inverse = vector(np.linalg.inv(matrix))
        return Shape(
            lambda detail: self.solid(detail._replace(tolerance=detail.tolerance / most)).transform(
                matrix[:3]
            ),
            lambda p: self.field(apply(inverse, p)) * float(least),
        )

    def move(self, x: float = 0, y: float = 0, z: float = 0) -> "Shape":
        return self.placed(placement(np.eye(3), (x, y, z)))

    def turn(self, x: float = 0, y: float = 0, z: float = 0, about: Point = ORIGIN) -> "Shape":
        """Degrees about X, then Y, then Z."""
        return self.placed(placement(rotation(x, y, z), about=about))

    def scale(self, by: float | Point, about: Point = ORIGIN) -> "Shape":
        return self.placed(placement(np.eye(3) * vector(by), about=about))

    def aim(self, at: Point, towards: Point) -> "Shape":
        """Carries the origin to `at`, with +Z along the direction `towards`."""
        return self.placed(placement(facing(towards), at))

    def mirror(self, axis: int = 0) -> "Shape":
        return self.scale(1 - 2 * np.eye(3)[axis])

    def pair(self, axis: int = 0) -> "Shape":
        """Itself and its mirror image: left and right, unless told otherwise."""
        return self + self.mirror(axis)

    def around(self, count: int, axis: Point = Y) -> "Shape":
        """Copies spaced evenly round X, Y or Z."""
        return join(*(self.turn(*vector(axis) * 360 * i / count) for i in range(count)))

    def sides(self, count: int) -> "Shape":
        """Fixes the facets round every circle: 6 makes a nut of a rod. Balls take multiples of 4."""
        return Shape(lambda detail: self.solid(detail._replace(fixed_sides=count)), self.field)

    def coarser(self, times: float) -> "Shape":
        return Shape(
            lambda detail: self.solid(detail._replace(tolerance=detail.tolerance * times)), self.field
        )

    def grown(self, by: float) -> "Shape":
        """A smooth shape, swollen. `body.grown(0.02) & region` is a raised patch: a belt, a bib, icing."""

        def solid(detail: Detail) -> Manifold:
            smooth = shaded(self.solid(detail), crease=180)
            points, normals, _ = surface_of(smooth)
            return reshaped(smooth, points + unit(normals) * by, normals)

        return Shape(solid, lambda p: self.field(p) - by)

    def warp(self, bend: Callable[[Array], Array], step: float) -> "Shape":
        """Moves every point by `bend`, after dividing edges longer than `step`."""
        return Shape(lambda detail: shaded(self.solid(detail).refine_to_length(step).warp_batch(bend), 65))


def join(*shapes: Shape) -> Shape:
    return Shape(
        lambda detail: Manifold.batch_boolean([shape.solid(detail) for shape in shapes], OpType.Add),
        lambda p: reduce(np.minimum, (shape.field(p) for shape in shapes)),
    )


def hull(*shapes: Shape) -> Shape:
    """A skin stretched tight round the shapes. Small balls at its corners make a bevelled plate or wedge."""
    return Shape(lambda detail: shaded(Manifold.batch_hull([shape.solid(detail) for shape in shapes])))
