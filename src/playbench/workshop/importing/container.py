"""A GLB as its JSON and its binary chunk."""

import json
import struct
from base64 import b64decode
from typing import Any, NamedTuple

import numpy as np

from playbench.errors import PlaybenchError
from playbench.workshop.kit.space import Array

Json = dict[str, Any]

_COMPONENTS = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}

DAMAGED = "is damaged: download it again"
NOTHING_TO_DRAW = "has nothing to draw"
BAD_TEXTURE = "has a texture that cannot be read: export it with PNG or JPEG"


class BadModelError(PlaybenchError):
    """Its message follows the file's name."""


class Glb(NamedTuple):
    gltf: Json
    binary: bytes

    @classmethod
    def parse(cls, content: bytes) -> "Glb":
        if not content:
            raise BadModelError("is empty")
        if not content.startswith(b"glTF"):
            raise BadModelError("is not a GLB: export it as binary glTF")
        version, length, text_length = struct.unpack_from("<III", content.ljust(16, b"\xff"), 4)
        if version == 1:
            raise BadModelError("is glTF 1: export it as glTF 2.0")
        if max(length, 20 + text_length) > len(content):
            raise BadModelError("is cut short: download it again")
        gltf = json.loads(content[20 : 20 + text_length])
        for entry in gltf.get("buffers", []) + gltf.get("images", []):
            if not entry.get("uri", "data:").startswith("data:"):
                raise BadModelError(
                    f"needs the outside file {entry['uri']!r}: export it with everything embedded"
                )
        return cls(gltf, content[28 + text_length : length])

    def __bytes__(self) -> bytes:
        text = json.dumps(self.gltf).encode()
        chunks = {b"JSON": text + b" " * (-len(text) % 4), b"BIN\0": self.binary}
        body = b"".join(struct.pack("<I4s", len(data), kind) + data for kind, data in chunks.items() if data)
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body

    def posed(self, pose: dict[str, Json]) -> "Glb":
        """With some nodes, by number, given another translation, rotation and scale."""
        nodes = [{**node, **pose.get(str(index), {})} for index, node in enumerate(self.gltf["nodes"])]
        return self._replace(gltf={**self.gltf, "nodes": nodes})

    def image(self, index: int) -> bytes:
        image = self.gltf["images"][index]
        return _embedded(image["uri"]) if "uri" in image else self._view(image["bufferView"])

    def values(self, index: int) -> Array:
        """An accessor that is neither sparse nor compressed, a row for each element."""
        accessor = self.gltf["accessors"][index]
        kind, width = np.dtype(_COMPONENTS[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        stride = self.gltf["bufferViews"][accessor["bufferView"]].get("byteStride", kind.itemsize * width)
        data, start = self._view(accessor["bufferView"]), accessor.get("byteOffset", 0)
        rows = np.ndarray((accessor["count"], width), kind, data, start, (stride, kind.itemsize))
        return np.array(rows / (np.iinfo(kind).max if accessor.get("normalized") else 1), float)

    def _view(self, index: int) -> bytes:
        view = self.gltf["bufferViews"][index]
        uri, start = self.gltf["buffers"][view["buffer"]].get("uri"), view.get("byteOffset", 0)
        return (_embedded(uri) if uri else self.binary)[start : start + view["byteLength"]]


def _embedded(uri: str) -> bytes:
    return b64decode(uri.partition(",")[2])
