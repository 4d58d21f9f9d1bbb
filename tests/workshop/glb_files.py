"""Ways to look inside the GLB files that the workshop writes."""

import json
import struct
import subprocess
from pathlib import Path

import trimesh

from playbench.paths import checkout


def document(path):
    content = path.read_bytes()
    return json.loads(content[20 : 20 + struct.unpack_from("<I", content, 12)[0]])


def triangles(path):
    """By scene."""
    gltf = document(path)

    def count(node):
        primitives = gltf["meshes"][gltf["nodes"][node]["mesh"]]["primitives"]
        return sum(gltf["accessors"][primitive["indices"]]["count"] // 3 for primitive in primitives)

    return {scene["name"]: sum(map(count, scene["nodes"])) for scene in gltf["scenes"]}


def validator_findings(paths):
    """Only for the files that have any."""
    output = subprocess.check_output(["node", Path(__file__).with_name("validate.js"), *paths])
    findings = json.loads(output)
    assert len(findings) == len(paths)
    return {path: messages for path, messages in findings.items() if messages}


def unpacked(path, folder):
    """The default scene, decompressed into one mesh."""
    plain = folder / path.name
    gltfpack = checkout() / "node_modules" / "gltfpack" / "cli.js"
    subprocess.run(["node", gltfpack, "-i", path, "-o", plain, "-noq", "-kn"], check=True)
    return trimesh.load_mesh(plain)
