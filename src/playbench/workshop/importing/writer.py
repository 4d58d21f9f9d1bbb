"""Writes imported pieces as a GLB, with their own materials and smaller copies of their textures."""

from copy import deepcopy
from io import BytesIO
from typing import Any

import numpy as np
from PIL import Image

from playbench.workshop.importing.container import BAD_TEXTURE, BadModelError, Glb, Json
from playbench.workshop.importing.pieces import Piece, source_material
from playbench.workshop.importing.unpacking import Unpacked
from playbench.workshop.kit.glb import _INDICES, _UINT, _Document
from playbench.workshop.kit.space import Array

_KEPT = (
    "normalTexture",
    "occlusionTexture",
    "emissiveTexture",
    "emissiveFactor",
    "alphaMode",
    "alphaCutoff",
    "doubleSided",
)
_RIGGED = ("nodes", "meshes", "skins", "animations", "accessors", "bufferViews")
_IMAGE_FORMATS = ("EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu")


class Writer(_Document):
    def __init__(self, source: Unpacked, side: int) -> None:
        super().__init__()
        self._source, self._images, self._side = source.glb, source.images, side
        self._copies: dict[tuple[str, int | None], int] = {}

    def scene(self, name: str, pieces: list[Piece]) -> None:
        primitives = [self._primitive(piece) for piece in pieces]
        node = self.add("nodes", name=name, mesh=self.add("meshes", primitives=primitives))
        self.add("scenes", name=name, nodes=[node])

    def rigged(self, plain: Glb, matrix: Array) -> None:
        """In place of scenes of pieces: a model as `repacked` leaves it, with its skins and clips."""
        gltf = deepcopy(plain.gltf)
        self._lists.update({kind: gltf[kind] for kind in _RIGGED if kind in gltf})
        self._binary += plain.binary
        for mesh in gltf["meshes"]:
            for primitive in mesh["primitives"]:
                primitive["material"] = self._copy("materials", source_material(plain, primitive))
        root = self.add("nodes", matrix=matrix.T.ravel().tolist(), children=gltf["scenes"][0]["nodes"])
        self.add("scenes", name="close", nodes=[root])

    def _primitive(self, piece: Piece) -> Json:
        columns = {"POSITION": piece.points, "NORMAL": piece.normals, **piece.paint}
        corners = np.ravel(piece.faces).astype("<u4")
        return {
            "attributes": {key: self._attribute(values.astype("<f4")) for key, values in columns.items()},
            "indices": self._accessor(corners, _INDICES, componentType=_UINT, type="SCALAR"),
            "material": self._copy("materials", piece.material),
        }

    def _copy(self, kind: str, index: Any) -> int:
        """Each of the source's entries is copied once, when something first uses it."""
        if (kind, index) not in self._copies:
            entry = {} if index is None else self._source.gltf[kind][index]
            if kind == "materials":
                entry = self._with_own_textures(_plain_material(entry))
            elif kind == "textures":
                entry = self._texture(entry)
            elif kind == "images":
                entry = self._image(index)
            self._copies[kind, index] = self.add(kind, **entry)
        return self._copies[kind, index]

    def _with_own_textures(self, entry: Json) -> Json:
        copy = {k: self._with_own_textures(v) if isinstance(v, dict) else v for k, v in entry.items()}
        return {**copy, "index": self._copy("textures", entry["index"])} if "index" in entry else copy

    def _texture(self, texture: Json) -> Json:
        choices = [texture, *(texture.get("extensions", {}).get(name, {}) for name in _IMAGE_FORMATS)]
        source = [choice["source"] for choice in choices if "source" in choice]
        return {
            "source": self._copy("images", source[0]),
            "sampler": self._copy("samplers", texture.get("sampler")),
        }

    def _image(self, index: int) -> Json:
        try:
            original = self._images.get(index) or Image.open(BytesIO(self._source.image(index)))
            image = original.convert("RGBA")
        except (OSError, SyntaxError, Image.DecompressionBombError) as error:
            raise BadModelError(BAD_TEXTURE) from error
        image.thumbnail((self._side, self._side))
        kind, output = "jpeg" if image.getchannel("A").getextrema()[0] == 255 else "png", BytesIO()
        # Normal and roughness maps hold data in each channel, which subsampled colour would smear.
        (image.convert("RGB") if kind == "jpeg" else image).save(output, kind, quality=90, subsampling=0)
        return {"bufferView": self._view(output.getvalue()), "mimeType": f"image/{kind}"}


def _plain_material(material: Json) -> Json:
    """Metal-roughness alone, which is all that the games draw."""
    pbr = material.get("pbrMetallicRoughness", {})
    if old := material.get("extensions", {}).get("KHR_materials_pbrSpecularGlossiness"):
        pbr = {key.replace("diffuse", "baseColor"): old[key] for key in old if key.startswith("diffuse")}
    # Wholly metal and wholly rough is what a file says when it says nothing.
    if (
        pbr.get("metallicFactor", 1) == pbr.get("roughnessFactor", 1) == 1
        and "metallicRoughnessTexture" not in pbr
    ):
        pbr = {**pbr, "metallicFactor": 0, "roughnessFactor": 0.6}
    return {"pbrMetallicRoughness": pbr, **{key: material[key] for key in _KEPT if key in material}}
