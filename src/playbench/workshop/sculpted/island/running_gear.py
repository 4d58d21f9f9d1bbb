"""Tracks, wheels and bores: what all three tanks are built on."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.spatial import ConvexHull

from playbench.workshop.kit import MATTE, Array, Points, Shape, Toy, arc, lathe, rod, slab
from playbench.workshop.kit.space import length

RUBBER, IRON, SOOT = "#1b1e29", "#3a4152", "#07080d"
BELT = 0.36
"""From a wheel's rim to the ground."""

Wheel = tuple[float, float, float]
"""Its x, y and radius."""


def flanks(toy: Toy) -> Iterator[None]:
    """Runs a loop's body for the +Z side, and again mirrored."""
    for side in (1, -1):
        with toy.placed(np.diag([1.0, 1.0, side, 1.0])):
            yield


def track(toy: Toy, wheels: Sequence[Wheel], z: float, width: float, dish: str, hub: str) -> None:
    """A cleated belt stretched round the wheels, whose faces look along +Z."""
    outer = _stretched(wheels, BELT - 0.13)
    belt = slab(outer, width) - slab(_stretched(wheels, 0), 2 * width)
    toy.add(belt.coarser(2).move(z=z), RUBBER, MATTE)
    toy.add(slab(_stretched(wheels, 0.05), width - 1).coarser(4).move(z=z), SOOT, MATTE)
    loop = np.vstack([outer, outer[:1]])
    along = np.r_[0, np.cumsum(length(np.diff(loop, axis=0)))]
    stations = np.linspace(0, along[-1], round(along[-1] / 0.68), endpoint=False)
    xs, ys = (
        np.interp([stations - 0.1, stations + 0.1], along, column, period=along[-1]) for column in loop.T
    )
    cleat = slab([(-0.24, 0.1), (-0.15, -0.13), (0.15, -0.13), (0.24, 0.1)], width + 0.14)
    for x, y, slope in zip(xs.mean(0), ys.mean(0), np.arctan2(ys[1] - ys[0], xs[1] - xs[0]), strict=True):
        toy.add(cleat.turn(z=np.degrees(slope)).move(x, y, z), IRON, MATTE)
    for x, y, radius in wheels:
        with toy.posed((x, y, z + width / 2 - 0.5), x=90):
            rim = [(0.97, 0), (0.97, 0.42), (0.88, 0.52), (0.74, 0.52), (0.64, 0.36)]
            toy.add(lathe(rim).scale((radius, 1, radius)).sides(18), dish)
            cap = lathe([(0.4, 0.3), (0.38, 0.56), (0.22, 0.68), (0, 0.7)])
            toy.add(cap.scale((radius, 1, radius)).sides(10), hub)


def _stretched(wheels: Sequence[Wheel], slack: float) -> Array:
    points = np.vstack([arc(radius + slack) + np.array([x, y]) for x, y, radius in wheels])
    return points[ConvexHull(points).vertices]


def turned(profile: Points, bevel: float = 0.06) -> Shape:
    """Turned round X from (radius, x) points."""
    return lathe(profile, bevel).turn(z=-90)


def muzzle(toy: Toy, shape: Shape, colour: str, reach: float, bore: float) -> None:
    """Adds a barrel's end with a sooty hole in it."""
    hole = rod((reach - 0.7, 0, 0), (reach + 1, 0, 0), bore)
    toy.add(shape - hole, colour)
    toy.add(
        turned(
            [
                (bore + 0.03, reach - 0.8),
                (bore + 0.03, reach - 0.12),
                (bore - 0.04, reach - 0.12),
                (bore - 0.04, reach - 0.5),
            ],
            0,
        ),
        SOOT,
        MATTE,
    )


def rivet(radius: float) -> Shape:
    """A head on the origin, facing +Y."""
    return lathe([(1, -0.4), (0.85, 0.45), (0, 0.8)]).sides(8).scale(radius)
