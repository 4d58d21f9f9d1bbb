"""A GLB's triangles, decoded and simplified by gltfpack, and set where they rest."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from playbench.workshop.importing.container import NOTHING_TO_DRAW, BadModelError, Glb, Json
from playbench.workshop.kit.space import Array

_TRIANGLES = 4
# The square of a larger number does not fit in 32 bits.
_FARTHEST = 1e18
_PAINT = ("COLOR_0", "TEXCOORD_0", "TEXCOORD_1")


class Piece(NamedTuple):
    material: int | None
    faces: NDArray[np.int64]
    points: Array
    normals: Array
    paint: dict[str, Array]

    def moved(self, matrices: Array) -> "Piece":
        """By one matrix, or by one for each point."""
        linear, shift = matrices[..., :3, :3], matrices[..., :3, 3]
        points = np.einsum("...ij,...j->...i", linear, self.points) + shift
        normals = np.einsum("...ji,...j->...i", np.linalg.pinv(linear), self.normals)
        normals[~normals.any(axis=1), 1] = 1
        faces = self.faces[:, ::-1] if np.linalg.det(linear).mean() < 0 else self.faces
        unit = normals / np.linalg.norm(normals, axis=1, keepdims=True)
        return self._replace(faces=faces, points=points, normals=unit)


def triangles_in(pieces: list[Piece]) -> int:
    return sum(len(piece.faces) for piece in pieces)


def levels_of(source: Glb, budgets: dict[str, int], gltfpack: Path) -> dict[str, list[Piece]]:
    """The model at each budget of triangles, or as near to it as its texture's seams allow."""
    still = source._replace(gltf={**source.gltf, "animations": []})
    whole = list(_pieces(repacked(still, gltfpack)))
    if not whole:
        raise BadModelError(NOTHING_TO_DRAW)
    levels = dict.fromkeys(budgets, whole)
    for name, budget in budgets.items():
        if (ratio := budget / triangles_in(whole)) < 1:
            levels[name] = list(_pieces(repacked(still, gltfpack, ratio))) or whole
    return levels


def repacked(source: Glb, gltfpack: Path, ratio: float = 1) -> Glb:
    """In one buffer of plain numbers, with a share of its triangles."""
    options = ["-si", str(ratio), "-se", "0.05", "-sp"] if ratio < 1 else []
    # Materials go through under their numbers, so that the source's own can be found again.
    materials = [{**material, "name": str(i)} for i, material in enumerate(source.gltf.get("materials", []))]
    numbered = source._replace(gltf={**source.gltf, "materials": materials})
    with TemporaryDirectory() as folder:
        Path(folder, "in.glb").write_bytes(bytes(numbered))
        arguments = ["-i", "in.glb", "-o", "out.glb", "-noq", "-km", "-kv", "-ac", "-gn", "40", *options]
        subprocess.run(["node", gltfpack, *arguments], cwd=folder, capture_output=True, check=True)
        return Glb.parse(Path(folder, "out.glb").read_bytes())


def source_material(plain: Glb, primitive: Json) -> int | None:
    number = primitive.get("material")
    return None if number is None else int(plain.gltf["materials"][number]["name"])


def _pieces(plain: Glb) -> Iterator[Piece]:
    nodes = plain.gltf.get("nodes", [])
    scene = (plain.gltf.get("scenes") or [{}])[plain.gltf.get("scene", 0)]
    queue = [(root, np.eye(4)) for root in scene.get("nodes", [])]
    places = {}
    for index, above in queue:
        places[index] = above @ _matrix(nodes[index])
        queue += [(child, places[index]) for child in nodes[index].get("children", [])]

    for index, place in places.items():
        node = nodes[index]
        for primitive in plain.gltf["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []:
            if primitive.get("mode", _TRIANGLES) != _TRIANGLES:
                continue
            columns = {name: plain.values(accessor) for name, accessor in primitive["attributes"].items()}
            if not all((abs(values) < _FARTHEST).all() for values in columns.values()):
                raise ValueError("A number is out of all proportion.")
            piece = Piece(
                source_material(plain, primitive),
                plain.values(primitive["indices"]).astype(np.int64).reshape(-1, 3),
                columns["POSITION"],
                columns["NORMAL"],
                {name: columns[name] for name in _PAINT if name in columns},
            )
            if "skin" in node and "JOINTS_0" in columns:
                bones = _bones(plain, plain.gltf["skins"][node["skin"]], places)
                tied = bones[columns["JOINTS_0"].astype(int)]
                yield piece.moved(np.einsum("vj,vjab->vab", columns["WEIGHTS_0"], tied))
            else:
                yield from (piece.moved(place @ copy) for copy in _copies(plain, node))


def _bones(plain: Glb, skin: Json, places: dict[int, Array]) -> Array:
    joints = np.array([places[joint] for joint in skin["joints"]])
    if "inverseBindMatrices" not in skin:
        return joints
    return np.array(joints @ plain.values(skin["inverseBindMatrices"]).reshape(-1, 4, 4).swapaxes(1, 2))


def _copies(plain: Glb, node: Json) -> list[Array]:
    attributes = node.get("extensions", {}).get("EXT_mesh_gpu_instancing", {}).get("attributes", {})
    rows = zip(*map(plain.values, attributes.values()), strict=True)
    return [_matrix(dict(zip(map(str.lower, attributes), row, strict=True))) for row in rows] or [np.eye(4)]


def _matrix(node: Json) -> Array:
    if "matrix" in node:
        return np.array(node["matrix"], float).reshape(4, 4).T
    matrix = np.eye(4)
    turn = Rotation.from_quat(node.get("rotation", (0, 0, 0, 1))).as_matrix()
    matrix[:3, :3] = turn * np.array(node.get("scale", 1))
    matrix[:3, 3] = node.get("translation", 0)
    return matrix
