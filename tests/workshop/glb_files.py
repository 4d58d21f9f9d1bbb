"""Ways to look inside the GLB files that the workshop writes."""

import json
import struct
import subprocess
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import trimesh
from PIL import Image

from playbench.paths import checkout
from playbench.workshop.kit.packing import triangles_in


def document(path):
    content = path.read_bytes()
    return json.loads(content[20 : 20 + struct.unpack_from("<I", content, 12)[0]])


def image(path, texture):
    content, gltf = path.read_bytes(), document(path)
    view = gltf["bufferViews"][gltf["images"][gltf["textures"][texture]["source"]]["bufferView"]]
    start = 28 + struct.unpack_from("<I", content, 12)[0] + view.get("byteOffset", 0)
    return Image.open(BytesIO(content[start : start + view["byteLength"]]))


def triangles(path):
    return triangles_in(path.read_bytes())


def validator_findings(paths):
    """Only for the files that have any."""
    output = subprocess.check_output(["node", Path(__file__).with_name("validate.js"), *paths])
    findings = json.loads(output)
    assert len(findings) == len(paths)
    return {path: messages for path, messages in findings.items() if messages}


@cache
def unpacked(path):
    """The default scene, decompressed into one mesh."""
    gltfpack = checkout() / "node_modules" / "gltfpack" / "cli.js"
    with TemporaryDirectory() as folder:
        plain = Path(folder, path.name)
        subprocess.run(["node", gltfpack, "-i", path, "-o", plain, "-noq", "-kn"], check=True)
        return trimesh.load_mesh(plain)
