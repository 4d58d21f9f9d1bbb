"""Solids made by drawing a section along: tubes, limbs and slabs."""

import math
from functools import reduce
from itertools import pairwise

import numpy as np
from manifold3d import Manifold, triangulate

from playbench.workshop.kit.mesh import Detail, Faces, bare, shaded
from playbench.workshop.kit.shapes.outline import curve, outline_distance, rounded, thinned
from playbench.workshop.kit.shapes.shape import Shape
from playbench.workshop.kit.space import Array, Point, Points, facing, length, unit, vector


def _loft(rings: Array, cap: Faces) -> Manifold:
    """Skins a stack of anticlockwise rings, and closes both ends with the triangles `cap`."""
    grid = np.arange(rings.size // 3).reshape(rings.shape[:2])
    a, b, c, d = grid[:-1], np.roll(grid[:-1], -1, 1), np.roll(grid[1:], -1, 1), grid[1:]
    walls = np.stack([a, b, c, a, c, d], -1).reshape(-1, 3)
    return bare(rings.reshape(-1, 3), np.vstack([walls, cap[:, ::-1], grid[-1][cap]]))


def tube(points: Points, radius: float | Point, smooth: bool = True) -> Shape:
    """A round-ended hose through points. Several radii are spread evenly along them."""
    radii = np.atleast_1d(vector(radius))
    spread = np.interp(np.linspace(0, 1, len(points)), np.linspace(0, 1, len(radii)), radii)
    beads = np.c_[vector(points), spread]
    beads = curve(beads) if smooth else beads

    def solid(detail: Detail) -> Manifold:
        kept = thinned(beads, detail.tolerance)
        path, girth = kept[:, :3], np.maximum(kept[:, 3], 1e-4)
        steps = unit(np.diff(path, axis=0))
        tangents = unit(np.vstack([steps[:1], steps[:-1] + steps[1:], steps[-1:]]))
        sides = detail.sides(girth.max())
        angles = np.arange(sides) * math.tau / sides
        across, rings = facing(tangents[0])[:, 0], []
        for i, (centre, tangent, r) in enumerate(zip(path, tangents, girth, strict=True)):
            across = unit(across - tangent * (across @ tangent))
            circle = np.outer(np.cos(angles), across) + np.outer(np.sin(angles), np.cross(tangent, across))
            dome = np.linspace(0, 1.45, 1 + (min(sides, detail.sides(r)) // 4 if r > detail.tolerance else 0))
            latitudes = -dome[::-1] if i == 0 else dome if i == len(path) - 1 else dome[:1]
            rings += [centre + r * (math.cos(up) * circle + math.sin(up) * tangent) for up in latitudes]
        fan = np.array([(0, i, i + 1) for i in range(1, sides - 1)])
        return shaded(_loft(vector(rings), fan), crease=180)

    def field(p: Array) -> Array:
        def link(a: Array, b: Array) -> Array:
            span = (b - a)[:3]
            along = np.clip((p - a[:3]) @ span / (span @ span), 0, 1)
            return vector(length(p - a[:3] - along[:, None] * span) - a[3] - along * (b - a)[3])

        return reduce(np.minimum, (link(a, b) for a, b in pairwise(thinned(beads, radii.max() / 150))))

    return Shape(solid, field)


def limb(start: Point, end: Point, radius: float, tip: float | None = None) -> Shape:
    """A capsule, which may taper to the radius `tip`."""
    return tube([start, end], (radius, radius if tip is None else tip), smooth=False)


def slab(outline: Points, depth: float, bevel: float = 0, corner: float = 0) -> Shape:
    """An (x, y) outline, `depth` thick and centred on z = 0. `corner` rounds the outline, `bevel` its rim."""
    line = vector(outline)
    bevel = min(bevel, 0.49 * depth)

    def solid(detail: Detail) -> Manifold:
        edge = rounded(line, max(corner, 1.5 * bevel), detail)
        ahead = unit(np.roll(edge, -1, 0) - edge)
        mitre = unit(ahead + np.roll(ahead, 1, 0))
        inward = mitre[:, ::-1] * (-1, 1) / np.maximum((mitre * ahead).sum(1), 0.5)[:, None]
        lip = bevel if bevel > detail.tolerance else 0
        turn = np.linspace(0, math.pi / 2, 1 + max(2, detail.sides(lip) // 4) if lip else 1)
        front = [(lip * (1 - math.cos(a)), depth / 2 - lip * (1 - math.sin(a))) for a in turn]
        layers = [(inset, -z) for inset, z in front[::-1]] + front
        rings = vector([np.c_[edge + inward * inset, np.full(len(edge), z)] for inset, z in layers])
        return shaded(_loft(rings, np.array(triangulate([rings[0, :, :2].copy()]), np.int64)))

    def field(p: Array) -> Array:
        edge = rounded(line, corner, Detail(np.ptp(line) / 500))
        beyond = np.stack([outline_distance(p[:, :2], edge), np.abs(p[:, 2]) - depth / 2], 1) + bevel
        return vector(length(np.maximum(beyond, 0)) + np.minimum(beyond.max(1), 0) - bevel)

    return Shape(solid, field)
