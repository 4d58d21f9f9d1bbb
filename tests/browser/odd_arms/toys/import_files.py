"""The kinds of file that need a browser's decoders or a GPU. tests/page/toys/glb has the rest."""

from io import BytesIO

import numpy as np
import trimesh
from PIL import Image

from tests import exports
from tests.exports import BLUE, GREEN, RED, Export, ball, edited, picture, plain, textured


def with_primitive(export, **entry):
    export.primitive.update(entry)
    return export


def with_material(**entry):
    return edited(plain(), materials=[entry])


def sheet_from_behind():
    corners = [(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)]
    return with_primitive(
        plain(BLUE, trimesh.Trimesh(corners, [(0, 2, 1), (0, 3, 2)])), attributes={"POSITION": 0}
    )


def embedded_buffer():
    export = plain(GREEN)
    buffer = {"uri": exports.data_uri(export.binary), "byteLength": len(export.binary)}
    return exports.container(export.gltf | {"buffers": [buffer]}, b"")


def transformed_texture():
    export = textured(picture("blue")).require("KHR_texture_transform")
    use = export.gltf["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]
    use["extensions"] = {"KHR_texture_transform": {"scale": (2, 2), "rotation": 1}}
    return export


def scraps():
    """Red on its left and blue on its right, from an atlas in which each triangle lies on its own."""
    export, shape, atlas = Export(), ball(detail=5), BytesIO()
    shape.unmerge_vertices()
    stripes = np.array([(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 255, 0)], "u1").repeat(16, axis=0)
    Image.fromarray(stripes[None]).save(atlas, "png")
    across = np.where(shape.triangles_center[:, 0] < 0, 1 / 8, 5 / 8)
    uv = np.c_[across, np.random.default_rng(0).random(len(across))].repeat(3, axis=0)
    material = export.material(texture=export.texture(atlas.getvalue()))
    return export.show(shape, material, {"TEXCOORD_0": export.accessor(uv)})


BLACK = {"baseColorFactor": (0, 0, 0, 1)}

KINDS = {
    "metal by omission": ("red", plain),
    "png, transformed": ("blue", transformed_texture),
    "data uri image": ("red", lambda: textured(exports.data_uri(picture("red", "jpeg")))),
    "data uri buffer": ("green", embedded_buffer),
    "webp": ("blue", lambda: textured(picture("blue", "webp"), "EXT_texture_webp")),
    "ktx2": ("red", lambda: textured(exports.ktx2(255, 0, 0), "KHR_texture_basisu")),
    "flat": ("blue", sheet_from_behind),
    "draco": ("red", lambda: exports.draco(RED)),
    "emissive": ("blue", lambda: with_material(pbrMetallicRoughness=BLACK, emissiveFactor=(0, 0, 1))),
    "unlit": (
        "red",
        lambda: with_material(
            pbrMetallicRoughness={"baseColorFactor": RED}, extensions={"KHR_materials_unlit": {}}
        ),
    ),
    "glass": (
        "blue",
        lambda: with_material(pbrMetallicRoughness={"baseColorFactor": (0, 0, 1, 0.5)}, alphaMode="BLEND"),
    ),
}


REFUSED = {
    "outside image": ("outside file or address (<b>skin</b>.png)", lambda: textured("<b>skin</b>.png")),
    "broken texture": ("textures is damaged", lambda: textured(picture()[:33])),
    "broken ktx2": (
        "textures is damaged",
        lambda: textured(exports.ktx2(0, 0, 0)[:90], "KHR_texture_basisu"),
    ),
    "broken draco": ("is damaged", lambda: bytes(exports.draco(RED)).replace(b"DRACO\2\2\1", b"DRACO\2\2\7")),
}
