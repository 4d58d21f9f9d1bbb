"""Writes scenes as binary glTF: one node, of one primitive, for each finish of each moving piece."""

import json
import struct
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playbench.workshop.kit.motion import Motion
from playbench.workshop.kit.tessellation import Patch
from playbench.workshop.kit.toy import Finish

_FLOAT, _UINT = 5126, 5125
_VERTICES, _INDICES = 34962, 34963
_WEBP = "EXT_texture_webp"


def glb(scenes: Mapping[str, Sequence[Patch]]) -> bytes:
    """The first scene is the default."""
    document = _Document()
    for name, patches in scenes.items():
        pieces: dict[tuple[Motion | None, Finish], list[Patch]] = defaultdict(list)
        for patch in patches:
            pieces[patch.motion, patch.finish].append(patch)
        nodes = [document.node(f"{name}-{i}", piece) for i, piece in enumerate(pieces.values())]
        document.add("scenes", name=name, nodes=nodes)
    return document.packed()


class _Document:
    def __init__(self) -> None:
        self._lists: dict[str, list[dict[str, Any]]] = defaultdict(list)
        self._binary = bytearray()
        self._materials: dict[Finish, int] = {}

    def add(self, kind: str, **entry: Any) -> int:
        self._lists[kind].append(entry)
        return len(self._lists[kind]) - 1

    def node(self, name: str, patches: Sequence[Patch]) -> int:
        finish, motion = patches[0].finish, patches[0].motion
        starts = np.cumsum([0] + [len(patch.colours) for patch in patches[:-1]])
        faces = np.vstack([patch.surface.faces + start for patch, start in zip(patches, starts, strict=True)])
        points = np.vstack([patch.surface.points for patch in patches])
        columns = {
            "POSITION": points,
            "NORMAL": np.vstack([patch.surface.normals for patch in patches]),
            "COLOR_0": np.vstack([patch.colours for patch in patches]).clip(0, 1),
        }
        if finish.picture:
            columns["TEXCOORD_0"] = (points[:, ::2] - points[:, ::2].min(0)) / np.ptp(points[:, ::2], axis=0)
        primitive = {
            "attributes": {key: self._attribute(values.astype("<f4")) for key, values in columns.items()},
            "indices": self._accessor(
                faces.astype("<u4").ravel(), _INDICES, componentType=_UINT, type="SCALAR"
            ),
            "material": self._material(finish),
        }
        extras = {"extras": {"motion": motion._asdict()}} if motion else {}
        return self.add("nodes", name=name, mesh=self.add("meshes", primitives=[primitive]), **extras)

    def packed(self) -> bytes:
        self.add("buffers", byteLength=len(self._binary))
        asset = {"version": "2.0", "generator": "Playbench workshop"}
        needs = {"extensionsUsed": [_WEBP], "extensionsRequired": [_WEBP]} if "images" in self._lists else {}
        text = json.dumps({"asset": asset, "scene": 0, **needs, **self._lists}).encode()
        text += b" " * (-len(text) % 4)
        chunks = struct.pack("<I4s", len(text), b"JSON") + text
        chunks += struct.pack("<I4s", len(self._binary), b"BIN\0") + self._binary
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks

    def _view(self, data: bytes, **entry: int) -> int:
        view = self.add("bufferViews", buffer=0, byteOffset=len(self._binary), byteLength=len(data), **entry)
        self._binary += data + bytes(-len(data) % 4)
        return view

    def _accessor(self, values: NDArray[Any], target: int, **entry: Any) -> int:
        view = self._view(values.tobytes(), target=target)
        return self.add("accessors", bufferView=view, count=len(values), **entry)

    def _attribute(self, values: NDArray[Any]) -> int:
        limits = {"min": values.min(0).tolist(), "max": values.max(0).tolist()}
        return self._accessor(values, _VERTICES, componentType=_FLOAT, type=f"VEC{values.shape[1]}", **limits)

    def _material(self, finish: Finish) -> int:
        if finish not in self._materials:
            pbr: dict[str, Any] = {
                "baseColorFactor": [1, 1, 1, finish.opacity],
                "roughnessFactor": finish.roughness,
                "metallicFactor": finish.metalness,
            }
            if finish.picture:
                image = self.add("images", bufferView=self._view(finish.picture), mimeType="image/webp")
                texture = self.add("textures", extensions={_WEBP: {"source": image}})
                pbr["baseColorTexture"] = {"index": texture}
            mode = "OPAQUE" if finish.opacity == 1 else "BLEND"
            self._materials[finish] = self.add(
                "materials", name=finish.name, pbrMetallicRoughness=pbr, alphaMode=mode
            )
        return self._materials[finish]
