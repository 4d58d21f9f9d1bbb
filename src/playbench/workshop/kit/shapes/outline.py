"""Lines through points, for lathes, slabs and tubes."""

import math

import numpy as np
from scipy.interpolate import CubicSpline

from playbench.workshop.kit.mesh import Detail
from playbench.workshop.kit.space import Array, Points, length, unit, vector


def curve(points: Points, closed: bool = False) -> Array:
    """A smooth line through points of any dimension."""
    knots = vector([*points, points[0]] if closed else points)
    along = np.r_[0, np.cumsum(np.sqrt(length(np.diff(knots, axis=0))))]
    spline = CubicSpline(along, knots, bc_type="periodic" if closed else "natural")
    return vector(spline(np.linspace(0, along[-1], 12 * len(knots), endpoint=not closed)))


def arc(radius: float, start: float = 0, end: float = 360) -> Array:
    """Anticlockwise from +X, in degrees."""
    angles = np.radians(np.linspace(start, end, 96, endpoint=end - start != 360))
    return vector(radius * np.stack([np.cos(angles), np.sin(angles)], 1))


def star(tips: int, outer: float, inner: float) -> Array:
    angles = np.arange(2 * tips) * math.pi / tips
    return vector(np.stack([-np.sin(angles), np.cos(angles)], 1) * np.tile([outer, inner], tips)[:, None])


def helix(radius: float, height: float, turns: float) -> Array:
    """Winds up from the origin round Y."""
    along = np.linspace(0, 1, math.ceil(turns * 8) + 1)
    angles = along * turns * math.tau
    return np.stack([radius * np.cos(angles), height * along, radius * np.sin(angles)], 1)


def thinned(line: Array, tolerance: float) -> Array:
    """Drops the points that the line can do without (Douglas–Peucker)."""
    strays = segment_distance(line, line[0], line[-1])
    worst = int(strays.argmax())
    if strays[worst] <= tolerance:
        return line[[0, -1]]
    return np.vstack([thinned(line[: worst + 1], tolerance)[:-1], thinned(line[worst:], tolerance)])


def rounded(outline: Array, radius: float, detail: Detail) -> Array:
    """A closed outline, anticlockwise, with its sharp corners filleted."""
    outline = thinned(np.vstack([outline, outline[:1]]), detail.tolerance)[:-1]
    x, y = outline.T
    if x @ np.roll(y, -1) < y @ np.roll(x, -1):
        outline = outline[::-1]
    points = []
    for before, corner, after in zip(np.roll(outline, 1, 0), outline, np.roll(outline, -1, 0), strict=True):
        arms = vector([before - corner, after - corner])
        back, on = unit(arms)
        bend = math.acos(np.clip(-back @ on, -1, 1))
        reach = min(radius * math.tan(bend / 2), 0.48 * length(arms).min())
        if bend < 0.5 or reach < detail.tolerance:
            points.append(corner)
            continue
        steps = max(2, math.ceil(detail.sides(reach) * bend / math.tau))
        points += [corner + reach * ((1 - t) ** 2 * back + t**2 * on) for t in np.linspace(0, 1, steps + 1)]
    return vector(points)


def segment_distance(points: Array, a: Array, b: Array) -> Array:
    along = np.clip((points - a) @ (b - a) / ((b - a) @ (b - a) + 1e-18), 0, 1)
    return length(points - a - along[:, None] * (b - a))


def outline_distance(points: Array, outline: Array) -> Array:
    """Negative inside."""
    nearest, inside = np.full(len(points), np.inf), np.zeros(len(points), bool)
    x, y = points.T
    for a, b in zip(outline, np.roll(outline, -1, 0), strict=True):
        nearest = np.minimum(nearest, segment_distance(points, a, b))
        left = (b[0] - a[0]) * (y - a[1]) > (b[1] - a[1]) * (x - a[0])
        inside ^= ((a[1] > y) != (b[1] > y)) & (left == (b[1] > a[1]))
    return np.where(inside, -nearest, nearest)
