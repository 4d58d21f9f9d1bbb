"""Compresses a GLB for the games, with the gltfpack package from npm."""

import json
import struct
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

# Named nodes and extras carry the moving parts.
_OPTIONS = ["-cz", "-ce", "khr", "-kn", "-km", "-ke", "-vtf"]


class Precision(NamedTuple):
    position_bits: int = 12
    normal_bits: int = 8
    error: float = 0
    """Triangles are merged while a piece changes by less than this share of its size."""

    @property
    def options(self) -> list[str]:
        merging = ["-si", "0.01", "-se", str(self.error), "-slb"] if self.error else []
        return ["-vp", str(self.position_bits), "-vn", str(self.normal_bits), *merging]


_SCULPTED = {
    "hero": Precision(11, 8, 0.002),
    "prop:mat-frame": Precision(13),
    **dict.fromkeys(("boss", "prop", "desk"), Precision(11, 7, 0.0025)),
    **dict.fromkeys(("weapon", "trinket", "hat"), Precision(10, 7, 0.004)),
    **dict.fromkeys(("enemy", "evolution"), Precision(10, 7, 0.006)),
}


def precision_for(slot: str, model_set: str) -> Precision:
    """As little as does not show at the largest that the slot, or its kind, is ever seen."""
    if model_set != "sculpted":
        return Precision(11, 7)
    return _SCULPTED.get(slot) or _SCULPTED.get(slot.partition(":")[0]) or Precision()


def packed(model: bytes, gltfpack: Path, precision: Precision | None = None) -> bytes:
    """Without a precision, positions stay floats, which keeps each mesh on its own node, unscaled."""
    options = precision.options if precision else ["-vpf", "-vp", "12"]
    with TemporaryDirectory() as folder:
        plain, small = Path(folder, "plain.glb"), Path(folder, "small.glb")
        plain.write_bytes(model)
        subprocess.run(["node", gltfpack, "-i", plain, "-o", small, *_OPTIONS, *options], check=True)
        return small.read_bytes()


def triangles_in(model: bytes) -> dict[str, int]:
    """By scene."""
    gltf = json.loads(model[20 : 20 + struct.unpack_from("<I", model, 12)[0]])

    def count(index: int) -> int:
        node = gltf["nodes"][index]
        primitives = gltf["meshes"][node["mesh"]]["primitives"] if "mesh" in node else []
        own = sum(gltf["accessors"][primitive["indices"]]["count"] // 3 for primitive in primitives)
        return int(own + sum(map(count, node.get("children", []))))

    return {scene["name"]: sum(map(count, scene["nodes"])) for scene in gltf["scenes"]}
