"""Details are placed as on a drawing of the front, and projected along -Z on to a surface."""

import numpy as np

from playbench.workshop.kit.shapes.outline import curve
from playbench.workshop.kit.shapes.shape import Shape
from playbench.workshop.kit.shapes.sweeps import slab, tube
from playbench.workshop.kit.space import Array, Point, Points, Z, facing, placement, unit, vector

_REACH = 64.0


def seat(surface: Shape, x: float, y: float, lift: float = 0, view: Point = Z) -> Array:
    """The placement whose origin is on the surface and whose +Z points out of it, for `placed`.

    `view` is the side that the drawing is seen from. From above (Y), the drawing's y runs along -Z.
    """
    (point,), (normal,) = _project(surface, vector([(x, y)]), view)
    return placement(facing(normal), point + normal * lift)


def stroke(surface: Shape, line: Points, radius: float | Point, lift: float = 0, view: Point = Z) -> Shape:
    """A smooth bead laid on a surface: a smile, a brow, a seam."""
    points, normals = _project(surface, curve(line)[np.linspace(0, 12 * len(line) - 1, 13).astype(int)], view)
    return tube(points + normals * lift, radius)


def stencil(outline: Points, corner: float = 0, view: Point = Z) -> Shape:
    """All that lies behind an outline, as far back as the origin: a region to paint or to raise."""
    return slab(outline, _REACH, corner=corner).move(z=_REACH / 2).aim((0, 0, 0), view)


def _project(surface: Shape, drawing: Array, view: Point) -> tuple[Array, Array]:
    frame = facing(view)
    points = np.c_[drawing, np.full(len(drawing), _REACH)] @ frame.T
    for _ in range(200):
        gaps = surface.field(points)
        if np.abs(gaps).max() < 1e-4:
            break
        if np.abs(gaps).max() > 4 * _REACH:
            raise ValueError(f"The point {drawing[gaps.argmax()].round(2)} misses the surface.")
        points -= 0.8 * gaps[:, None] * frame[:, 2]
    slope = [surface.field(points + step) - surface.field(points - step) for step in np.eye(3) * 0.01]
    return points, unit(np.stack(slope, 1))
