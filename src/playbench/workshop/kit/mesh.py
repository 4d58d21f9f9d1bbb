"""How finely a shape is cut, and the passage between arrays and manifold3d's watertight solids.

Every solid carries its normals, so that they survive moves and cuts and a cut leaves no mark in the shading.
"""

import math
from typing import NamedTuple

import numpy as np
from manifold3d import Manifold, Mesh
from numpy.typing import NDArray

from playbench.workshop.kit.space import Array, length, unit, vector

Faces = NDArray[np.int64]
_HAS_NORMALS = 2


class Detail(NamedTuple):
    tolerance: float
    """How far a facet may stray from the true surface."""
    fixed_sides: int | None = None

    def sides(self, radius: float) -> int:
        """How many facets go round a circle."""
        return self.fixed_sides or max(5, math.ceil(math.pi * math.sqrt(radius / (2 * self.tolerance))))


class Surface(NamedTuple):
    points: Array
    normals: Array
    faces: Faces

    def keeping(self, wanted: NDArray[np.bool_]) -> "Surface":
        used, faces = np.unique(self.faces[wanted], return_inverse=True)
        return Surface(self.points[used], self.normals[used], faces.reshape(-1, 3))


def surface_of(solid: Manifold) -> Surface:
    mesh = solid.to_mesh()
    columns = vector(mesh.vert_properties)
    return Surface(columns[:, :3], columns[:, 3:6], np.asarray(mesh.tri_verts, dtype=np.int64))


def bare(points: Array, faces: Faces) -> Manifold:
    return Manifold(Mesh(np.array(points, np.float32, order="C"), np.array(faces, np.uint32, order="C")))


def reshaped(solid: Manifold, points: Array, normals: Array) -> Manifold:
    """The same triangles with other corners, given in the order of `surface_of`."""
    mesh = solid.to_mesh()
    return Manifold(
        Mesh(
            np.array(np.hstack([points, normals]), np.float32, order="C"),
            np.array(mesh.tri_verts, np.uint32),
            np.array(mesh.merge_from_vert, np.uint32),
            np.array(mesh.merge_to_vert, np.uint32),
            run_index=np.array([0, 3 * solid.num_tri()], np.uint32),
            run_original_id=np.array([Manifold.reserve_ids(1)], np.uint32),
            run_flags=np.array([_HAS_NORMALS], np.uint8),
        )
    )


def shaded(solid: Manifold, crease: float = 50) -> Manifold:
    """Smooth but for edges sharper than `crease`. Big faces outvote their bevels, so flats look flat."""
    split = solid.calculate_normals(crease)
    points, _, faces = surface_of(split)
    corners = points[faces]
    ahead, behind = np.roll(corners, -1, 1) - corners, np.roll(corners, 1, 1) - corners
    areas = vector(np.cross(ahead, behind))
    angles = np.arctan2(length(areas), (ahead * behind).sum(-1))
    normals = np.zeros_like(points)
    np.add.at(normals, faces, areas * angles[..., None])
    return reshaped(split, points, unit(normals))
