"""Compresses a GLB for the games, with the gltfpack package from npm."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

# Named nodes and extras carry the moving parts. Float positions keep each mesh on its own node, unscaled.
_OPTIONS = ["-cc", "-ce", "ext", "-kn", "-km", "-ke", "-vpf", "-vtf", "-vp", "12"]


def packed(model: bytes, gltfpack: Path) -> bytes:
    with TemporaryDirectory() as folder:
        plain, small = Path(folder, "plain.glb"), Path(folder, "small.glb")
        plain.write_bytes(model)
        subprocess.run(["node", gltfpack, "-i", plain, "-o", small, *_OPTIONS], check=True)
        return small.read_bytes()
