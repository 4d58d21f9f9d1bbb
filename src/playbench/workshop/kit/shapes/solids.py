"""The plain solids. Each is exact on its own, and has a distance field for blending."""

import numpy as np
from manifold3d import CrossSection, Manifold

from playbench.workshop.kit.mesh import Detail, reshaped, shaded, surface_of
from playbench.workshop.kit.shapes.outline import outline_distance, rounded, thinned
from playbench.workshop.kit.shapes.shape import Shape
from playbench.workshop.kit.space import Array, Point, Points, Y, length, unit, vector


def _sphere(radius: float, detail: Detail) -> Array:
    return surface_of(Manifold.sphere(radius, max(8, detail.sides(radius)))).points


def ball(at: Point, radius: float | Point) -> Shape:
    """Three radii make an egg."""
    radii = np.ones(3) * vector(radius)

    def solid(detail: Detail) -> Manifold:
        sphere = Manifold.sphere(1, detail.fixed_sides or max(8, detail.sides(radii.max())))
        points = surface_of(sphere).points
        return reshaped(sphere, points * radii + at, unit(points / radii))

    def field(p: Array) -> Array:
        scaled = (p - at) / radii + 1e-9
        reach = length(scaled)
        return reach * (reach - 1) / length(scaled / radii)

    return Shape(solid, field)


def box(at: Point, size: float | Point, bevel: float = 0) -> Shape:
    """Centred on `at`, with edges rounded to the radius `bevel`."""
    half = np.ones(3) * vector(size) / 2
    bevel = min(bevel, 0.98 * half.min())
    core = half - bevel

    def solid(detail: Detail) -> Manifold:
        if bevel < detail.tolerance:
            return shaded(Manifold.cube(tuple(2 * half), center=True).translate(tuple(at)))
        octant = np.unique(np.abs(_sphere(bevel, detail)).round(7), axis=0) + core
        signs = 2 * np.indices((2, 2, 2)).reshape(3, -1, 1).transpose(1, 2, 0) - 1
        skin = Manifold.hull_points((signs * octant).reshape(-1, 3))
        points = surface_of(skin).points
        return reshaped(skin, points + at, unit(points - np.clip(points, -core, core)))

    def field(p: Array) -> Array:
        beyond = np.abs(p - at) - core
        return vector(length(np.maximum(beyond, 0)) + np.minimum(beyond.max(-1), 0) - bevel)

    return Shape(solid, field)


def _revolved(section: Array, bevel: float = 0) -> Shape:
    """A closed outline of (radius, height), spun round Y. Any part left of the axis is ignored."""

    def solid(detail: Detail) -> Manifold:
        sides = detail.sides(section[:, 0].max())
        spun = CrossSection([rounded(section, bevel, detail)]).revolve(sides).rotate((-90, 0, 0))
        return shaded(spun, crease=50 if detail.fixed_sides and sides > 7 else max(50, 360 / sides + 5))

    plain = thinned(section, np.ptp(section) / 2000)
    return Shape(solid, lambda p: outline_distance(np.stack([length(p[:, ::2]), p[:, 1]], 1), plain))


def lathe(profile: Points, bevel: float = 0) -> Shape:
    """Turned round Y from (radius, height) points. Both ends are closed straight across to the axis."""
    line = vector(profile)
    across = -line[:, 0].max()
    return _revolved(np.vstack([line, (across, line[-1, 1]), (across, line[0, 1])]), bevel)


def rod(start: Point, end: Point, radius: float, tip: float | None = None, bevel: float = 0) -> Shape:
    """A cylinder, or a cone that narrows to the radius `tip`."""
    span = vector(end) - start
    profile = [(radius, 0), (radius if tip is None else tip, float(length(span)))]
    return lathe(profile, bevel).turn(x=90).aim(start, span)


def ring(at: Point, radius: float, thickness: float, axis: Point = Y) -> Shape:
    """A torus of wire whose radius is `thickness`."""

    def solid(detail: Detail) -> Manifold:
        wire = CrossSection.circle(thickness, Detail(detail.tolerance).sides(thickness)).translate(
            (radius, 0)
        )
        return shaded(wire.revolve(detail.sides(radius + thickness)), crease=180)

    flat = Shape(solid, lambda p: np.hypot(length(p[:, :2]) - radius, p[:, 2]) - thickness)
    return flat.aim(at, axis)
