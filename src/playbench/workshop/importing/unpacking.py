"""Has the page's own code weigh a file, decode it and choose its clips, so that both take the same files."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image

from playbench.paths import checkout
from playbench.workshop.importing.container import (
    BAD_TEXTURE,
    DAMAGED,
    NOTHING_TO_DRAW,
    BadModelError,
    Glb,
    Json,
)

_COMPLAINTS = {"damaged": DAMAGED, "nothing": NOTHING_TO_DRAW, "texture": BAD_TEXTURE}


class Unpacked(NamedTuple):
    glb: Glb
    """Without Draco, and with one scene and no clips but `Idle` and `Run`."""
    images: dict[int, Image.Image]
    """Those that were KTX2, by number."""
    pose: dict[str, Json]
    """How it stands, as `Glb.posed` takes it."""
    triangles: float


def unpacked(source: Glb) -> Unpacked:
    with TemporaryDirectory() as folder:
        Path(folder, "in.glb").write_bytes(bytes(source))
        script = checkout() / "tools/unpack/unpack.js"
        subprocess.run(["node", script], cwd=folder, capture_output=True, check=True)
        answer = json.loads(Path(folder, "out.json").read_bytes())
        if reason := answer.get("reason"):
            raise BadModelError(_COMPLAINTS.get(reason, f"is refused. {answer['words'].removesuffix('.')}"))
        images = {
            int(index): Image.frombytes("RGBA", size, Path(folder, f"{index}.rgba").read_bytes())
            for index, size in answer["images"].items()
        }
    return Unpacked(source._replace(gltf=answer["gltf"]), images, answer["pose"], answer["triangles"])
