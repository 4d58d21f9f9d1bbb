"""Soft contact shadows, from how much of the toy lies just off each point of its surface."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import ndimage
from scipy.special import ndtr

from playbench.workshop.kit.mesh import Surface
from playbench.workshop.kit.space import Array, length, vector

_CELLS = 100
_RADII = (1.3, 2.8, 6.0)
"""The blurs, in cells, at which crowding is measured."""
_STAND_OFF = 1.5
"""How far off the surface, in blurs."""


def ambient_light(surfaces: Sequence[Surface]) -> Callable[[Surface], Array]:
    """Returns a measure of how open a surface's points are among these: 1 in the clear, 0 when buried."""
    triangles = np.vstack([surface.points[surface.faces] for surface in surfaces])
    low, high = triangles.min((0, 1)), triangles.max((0, 1))
    cell = float((high - low).max()) / _CELLS
    low = low - 16 * cell
    filled = np.zeros(np.ceil((high - low) / cell).astype(int) + 17, bool)
    filled[tuple(np.rint((_scattered(triangles, 0.6 * cell) - low) / cell).astype(int).T)] = True
    body = np.asarray(ndimage.binary_fill_holes(filled), np.float32)
    blurs = [ndimage.gaussian_filter(body, radius, truncate=2.5) for radius in _RADII]

    def openness(surface: Surface) -> Array:
        crowding = np.zeros(len(surface.points))
        for radius, blur in zip(_RADII, blurs, strict=True):
            probes = (surface.points - low) / cell + surface.normals * (radius * _STAND_OFF + 0.7)
            beyond_a_plane = ndimage.map_coordinates(blur, probes.T, order=1) - ndtr(-_STAND_OFF)
            crowding += np.maximum(beyond_a_plane, 0)
        return vector(np.exp(-1.1 * crowding))

    return openness


def _scattered(triangles: Array, spacing: float) -> Array:
    """Points all over the triangles, no farther apart than `spacing`."""
    longest = length(triangles - np.roll(triangles, 1, 1)).max(1)
    divisions = np.ceil(longest / spacing).astype(int).clip(1)
    clouds = []
    for count in np.unique(divisions):
        upper, lower = np.tril_indices(count + 1)
        weights = np.stack([count - upper, upper - lower, lower], 1) / count
        clouds.append((weights @ triangles[divisions == count]).reshape(-1, 3))
    return np.vstack(clouds)
