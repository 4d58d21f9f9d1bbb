"""A file of each kind that the importer takes, and of each that it refuses."""

import json
import struct
import zlib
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


def morphed():
    """A speck, far away, until its default weight is applied."""
    export = plain(GREEN, ball(0.001, (50, 0, 0)) + ball(0.001))
    shift = (ball() + ball()).vertices - (ball(0.001, (50, 0, 0)) + ball(0.001)).vertices
    export.gltf["meshes"][0]["weights"] = [1]
    return with_primitive(export, targets=[{"POSITION": export.accessor(shift)}])


def vertex_painted():
    export = Export()
    return export.show(ball(), attributes={"COLOR_0": export.accessor([BLUE] * len(ball().vertices))})


def second_scene():
    export = plain(RED, ball(9))
    export.show(ball(), export.material(BLUE), root=False)
    return edited(export, scene=1, scenes=[{"nodes": [0]}, {"nodes": [1]}])


def lit_and_filmed():
    export = plain(GREEN).require("KHR_lights_punctual")
    export.add("nodes", translation=(0, 0, 900), camera=0, extensions={"KHR_lights_punctual": {"light": 0}})
    lights = [{"type": "directional", "color": (1, 0, 0), "intensity": 900}]
    cameras = [{"type": "perspective", "perspective": {"yfov": 1, "znear": 1}}]
    extensions = {"KHR_lights_punctual": {"lights": lights}}
    return edited(export, scenes=[{"nodes": [0, 1]}], cameras=cameras, extensions=extensions)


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


SPEC_GLOSS = "KHR_materials_pbrSpecularGlossiness"
BLACK = {"baseColorFactor": (0, 0, 0, 1)}

KINDS = {
    "metal by omission": ("red", plain),
    "png": ("green", lambda: textured(picture())),
    "jpeg": ("blue", lambda: textured(picture("blue", "jpeg"))),
    "webp": ("red", lambda: textured(picture("red", "webp"), "EXT_texture_webp")),
    "ktx2": ("green", lambda: textured(exports.ktx2(0, 255, 0), "KHR_texture_basisu")),
    "data uri image": ("red", lambda: textured(exports.data_uri(picture("red")))),
    "data uri buffer": ("green", embedded_buffer),
    "texture transform": ("blue", transformed_texture),
    "draco": ("red", lambda: exports.draco(RED)),
    "meshopt": ("green", lambda: exports.meshopt(textured(picture()))),
    "skin": ("blue", lambda: exports.skinned(BLUE)),
    "morph": ("green", morphed),
    "instancing": ("red", lambda: exports.instanced(RED, [(x, y, 0) for x in (0, 9) for y in (0, 9)])),
    "flat": ("blue", sheet_from_behind),
    "far off centre": ("green", lambda: plain(GREEN, translation=(5e8, -2e8, 1e9))),
    "second scene": ("blue", second_scene),
    "light and camera": ("green", lit_and_filmed),
    "vertex colours": ("blue", vertex_painted),
    "points": ("red", lambda: with_primitive(plain(RED, ball(detail=1)), mode=0)),
    "lines": ("green", lambda: with_primitive(plain(GREEN, ball(detail=1)), mode=3)),
    "emissive": ("blue", lambda: with_material(pbrMetallicRoughness=BLACK, emissiveFactor=(0, 0, 1))),
    "unlit": (
        "red",
        lambda: with_material(
            pbrMetallicRoughness={"baseColorFactor": RED}, extensions={"KHR_materials_unlit": {}}
        ),
    ),
    "spec-gloss": (
        "green",
        lambda: with_material(extensions={SPEC_GLOSS: {"diffuseFactor": GREEN}}).require(SPEC_GLOSS),
    ),
    "glass": (
        "blue",
        lambda: with_material(pbrMetallicRoughness={"baseColorFactor": (0, 0, 1, 0.5)}, alphaMode="BLEND"),
    ),
}


def png_header(side):
    """Enough to be measured, and nothing to decode."""
    chunk = b"IHDR" + struct.pack(">II5B", side, side, 8, 2, 0, 0, 0)
    return picture()[:12] + chunk + struct.pack(">I", zlib.crc32(chunk))


def five_huge_textures():
    export = Export()
    for _ in range(5):
        export.show(ball(), export.material(texture=export.texture(png_header(8192))))
    return export


def nested(depth):
    nodes = [{"children": [index + 1]} for index in range(depth - 1)]
    return edited(plain(), nodes=[*nodes, {"mesh": 0}])


def claiming(accessor, count):
    export = plain()
    export.gltf["accessors"][accessor]["count"] = count
    return export


def many_materials():
    export = plain()
    primitives = [export.primitive | {"material": index} for index in range(501)]
    return edited(export, materials=[{}] * 501, meshes=[{"primitives": primitives}])


def not_a_number():
    export = plain()
    export.binary = struct.pack("<f", np.nan) + export.binary[4:]
    return export


def broken_draco():
    return bytes(exports.draco(RED)).replace(b"DRACO\2\2\1", b"DRACO\2\2\7")


GOOD = bytes(plain())

REFUSED = {
    "empty": ("is empty", bytes),
    "no header": ("cut short", lambda: GOOD[:7]),
    "no end": ("cut short", lambda: GOOD[:-1]),
    "long chunk": ("cut short", lambda: GOOD[:12] + b"\xff\xff\xff\x7f" + GOOD[16:]),
    "picture": ("not a GLB", picture),
    "gltf": ("a .gltf text file", lambda: json.dumps(plain().gltf, indent=2).encode()),
    "fbx": ("an FBX file", lambda: b"Kaydara FBX Binary  \0\x1a\0"),
    "obj": ("an OBJ file", lambda: b"# Blender\no Cube\nv -1.0 1.0 1.0\n"),
    "zip": ("a ZIP archive", lambda: b"PK\3\4" + GOOD),
    "gltf 1": ("glTF 1", lambda: GOOD[:4] + b"\1" + GOOD[5:]),
    "outside image": ("outside file or address (<b>skin</b>.png)", lambda: textured("<b>skin</b>.png")),
    "outside buffer": (
        "outside file or address (/model.bin)",
        lambda: edited(plain(), buffers=[{"uri": "/model.bin"}]),
    ),
    "unknown extension": ("the extension ACME_voxels", lambda: plain().require("ACME_voxels")),
    "no meshes": ("nothing to draw", Export),
    "no size": ("nothing to draw", lambda: plain(scale=(0, 0, 0))),
    "broken texture": ("textures is damaged", lambda: textured(png_header(8))),
    "unknown texture": ("textures is damaged", lambda: textured(b"DDS " * 40)),
    "broken ktx2": (
        "textures is damaged",
        lambda: textured(exports.ktx2(0, 0, 0)[:90], "KHR_texture_basisu"),
    ),
    "broken json": ("The file is damaged", lambda: GOOD[:20] + b"?" + GOOD[21:]),
    "broken draco": ("The file is damaged", broken_draco),
    "not a number": ("The file is damaged", not_a_number),
    "stray index": ("The file is damaged", lambda: claiming(0, 9)),
    "loop": ("The file is damaged", lambda: edited(plain(), nodes=[{"mesh": 0, "children": [0]}])),
    "triangles": ("2,000,001 triangles, and the limit is 2,000,000", lambda: claiming(3, 6_000_003)),
    "copies": ("3,200,000 triangles", lambda: exports.instanced(RED, np.zeros((10_000, 3)))),
    "parts": (
        "more than 20,000 parts",
        lambda: exports.instanced(RED, np.zeros((20_001, 3)), ball(detail=0)),
    ),
    "materials": ("501 materials", many_materials),
    "unpacked": ("the limit is 256 MB", lambda: claiming(1, 10**9)),
    "one texture's pixels": ("8193 × 8193 pixels", lambda: textured(png_header(8193))),
    "all pixels": ("more than 268,435,456 pixels", five_huge_textures),
    "depth": ("more than 128 deep", lambda: nested(129)),
}

ODD_VALUES = [None, -1, 0, 1, 2, 2**31, 0.5, 1e39, "", "x", [], [0, 0], {}, True]


def mutated(export, random):
    """One or two values of the JSON are replaced, or else bytes anywhere are."""
    if random.random() < 0.3:
        content = bytearray(bytes(export))
        for _ in range(random.choice([1, 8, 64])):
            content[random.randrange(random.choice([24, len(content)]))] = random.randrange(256)
        return content
    gltf = json.loads(json.dumps(export.gltf))
    places = list(_places(gltf))
    for holder, key in random.sample(places, random.choice([1, 1, 2])):
        holder[key] = random.choice(ODD_VALUES)
    return exports.container({"buffers": [{"byteLength": len(export.binary)}]} | gltf, export.binary)


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        if key not in ("min", "max"):
            yield holder, key
            if isinstance(holder[key], dict | list):
                yield from _places(holder[key])
