"""GLB files of the kinds that people export, made from nothing."""

import json
import struct
from base64 import b64encode
from io import BytesIO

import numpy as np
import trimesh
from PIL import Image

RED, GREEN, BLUE, WHITE = (1, 0, 0, 1), (0, 1, 0, 1), (0, 0, 1, 1), (1, 1, 1, 1)
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_COMPONENTS = {"f4": 5126, "u4": 5125, "u1": 5121}


class Export:
    def __init__(self):
        self.gltf = {"asset": {"version": "2.0", "generator": "tests"}, "scenes": [{"nodes": []}]}
        self.binary = b""

    def add(self, kind, **entry):
        self.gltf.setdefault(kind, []).append(entry)
        return len(self.gltf[kind]) - 1

    def require(self, extension):
        for key in ("extensionsUsed", "extensionsRequired"):
            self.gltf.setdefault(key, []).append(extension)
        return self

    def view(self, data):
        view = self.add("bufferViews", buffer=0, byteOffset=len(self.binary), byteLength=len(data))
        self.binary += data + bytes(-len(data) % 4)
        return view

    def accessor(self, values, kind="f4"):
        rows = np.array(values, kind).reshape(len(values), -1)
        shape = {"componentType": _COMPONENTS[kind], "count": len(rows), "type": _TYPES[rows.shape[1]]}
        limits = {"min": rows.min(0).tolist(), "max": rows.max(0).tolist()}
        return self.add("accessors", bufferView=self.view(rows.tobytes()), **shape, **limits)

    def texture(self, image, extension=None):
        """`image` is its bytes, or an address."""
        where = (
            {"uri": image}
            if isinstance(image, str)
            else {"bufferView": self.view(image), "mimeType": "image/png"}
        )
        source = {"source": self.add("images", **where)}
        if extension:
            self.require(extension)
        return {
            "index": self.add("textures", **({"extensions": {extension: source}} if extension else source))
        }

    def material(self, colour=WHITE, texture=None, **entry):
        pbr = {"baseColorFactor": colour, **({"baseColorTexture": texture} if texture else {})}
        return self.add("materials", pbrMetallicRoughness=pbr, **entry)

    def show(self, shape, material=None, attributes=None, root=True, **node):
        """Adds a node that holds a shape."""
        points = shape.vertices
        columns = {"POSITION": points, "NORMAL": shape.vertex_normals, "TEXCOORD_0": points[:, :2] / 4 + 0.5}
        accessors = {name: self.accessor(values) for name, values in columns.items()} | (attributes or {})
        primitive = {"attributes": accessors, "indices": self.accessor(shape.faces.ravel(), "u4")}
        if material is not None:
            primitive["material"] = material
        index = self.add("nodes", mesh=self.add("meshes", primitives=[primitive]), **node)
        if root:
            self.gltf["scenes"][0]["nodes"].append(index)
        return self

    @property
    def primitive(self):
        return self.gltf["meshes"][-1]["primitives"][0]

    def __bytes__(self):
        buffers = {"buffers": [{"byteLength": len(self.binary)}]} if self.binary else {}
        return container(buffers | self.gltf, self.binary)


def container(gltf, binary):
    text = json.dumps(gltf).encode()
    text += b" " * (-len(text) % 4)
    body = (
        struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(binary), b"BIN\0") + binary
    )
    return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body


def ball(radius=1, at=(0, 0, 0), detail=2):
    return trimesh.creation.icosphere(detail, radius).apply_translation(at)


def plain(colour=RED, shape=None, **node):
    export = Export()
    return export.show(shape or ball(), export.material(colour), **node)


def textured(image, extension=None, shape=None):
    export = Export()
    return export.show(shape or ball(), export.material(texture=export.texture(image, extension)))


def edited(export, **parts):
    export.gltf |= parts
    return export


def picture(colour="lime", kind="png", side=8):
    output = BytesIO()
    Image.new("RGB", (side, side), colour).save(output, kind)
    return output.getvalue()


def vast_picture(side):
    output = BytesIO()
    Image.new("1", (side, side)).save(output, "png")
    return output.getvalue()


def data_uri(data):
    return "data:application/octet-stream;base64," + b64encode(data).decode()


def ktx2(red, green, blue):
    """A 4 by 4 Basis texture: one UASTC block, in the mode for a solid colour."""
    block = (0x17 | (red | green << 8 | blue << 16 | 255 << 24) << 5).to_bytes(16, "little")
    descriptor = struct.pack(
        "<IIHH4B4B8BHBB4BII",
        44,
        0,
        2,
        40,
        166,
        1,
        2,
        0,
        3,
        3,
        0,
        0,
        16,
        *[0] * 7,
        0,
        127,
        0,
        *[0] * 4,
        0,
        2**32 - 1,
    )
    header = struct.pack("<9I4I2Q3Q", 0, 1, 4, 4, 0, 0, 1, 1, 0, 104, 44, 0, 0, 0, 0, 160, 16, 16)
    return (b"\xabKTX 20\xbb\r\n\x1a\n" + header + descriptor).ljust(160, b"\0") + block


def draco(colour):
    """Draco's sequential method, which stores a small mesh's indices and floats as they are."""
    shape, export = ball(detail=1), Export().require("KHR_draco_mesh_compression")
    stream = b"DRACO" + bytes([2, 2, 1, 0, 0, 0, len(shape.faces), len(shape.vertices), 1])
    stream += shape.faces.astype("u1").tobytes() + bytes([1, 1, 0, 9, 3, 0, 0, 0])
    stream += shape.vertices.astype("<f4").tobytes()
    export.show(shape, export.material(colour))
    for accessor in export.gltf["accessors"]:
        del accessor["bufferView"]
    packed = {"bufferView": export.view(stream), "attributes": {"POSITION": 0}}
    export.primitive.update(attributes={"POSITION": 0}, extensions={"KHR_draco_mesh_compression": packed})
    return export


def skinned(colour=RED, clips=None):
    """Two balls, the upper on a joint of its own. Only the skin brings them to their size and place.

    `clips` gives, by name, where the upper joint is at 0, 1 and 2 seconds.
    """
    export, shape = Export(), ball(100, (900, 0, 0)) + ball(100, (900, 150, 0))
    upper = np.arange(len(shape.vertices)) >= len(shape.vertices) / 2
    ties = {
        "JOINTS_0": export.accessor(np.outer(upper, (1, 0, 0, 0)), "u1"),
        "WEIGHTS_0": export.accessor([(1, 0, 0, 0)] * len(upper)),
    }
    export.show(shape, export.material(colour), ties, skin=0)
    export.add("nodes", children=[2])
    export.add("nodes", translation=(0, 1.5, 0))
    export.gltf["scenes"][0]["nodes"].append(1)
    unbind = [[0.01, 0, 0, 0, 0, 0.01, 0, 0, 0, 0, 0.01, 0, -9, -height, 0, 1] for height in (0, 1.5)]
    export.add("skins", joints=[1, 2], inverseBindMatrices=export.accessor(unbind))
    for name, places in (clips or {}).items():
        sampler = {"input": export.accessor([0, 1, 2]), "output": export.accessor(places)}
        channel = {"sampler": 0, "target": {"node": 2, "path": "translation"}}
        export.add("animations", name=name, samplers=[sampler], channels=[channel])
    return export
