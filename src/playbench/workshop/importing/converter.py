"""Has `tools/unpack`, which runs the page's own importer in Node, fit files to their slots."""

import json
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.rules.crazy_tanks.editions import FIRST
from playbench.rules.odd_arms.editions import NEWEST
from playbench.workshop.slots import Slot

MOST_MEGABYTES = 256

_NOT_GLB = "is not a GLB: export it as binary glTF"
_COMPLAINTS = {
    **dict.fromkeys(["notGlb", "zip", "fbx", "gltf", "obj"], _NOT_GLB),
    "empty": "is empty",
    "gltf1": "is glTF 1: export it as glTF 2.0",
    "cutShort": "is cut short: download it again",
    "damaged": "is damaged: download it again",
    "external": "needs the outside file {name!r}: export it with everything embedded",
    "nothing": "has nothing to draw",
    "noLength": "has no length",
    "texture": "has a texture that cannot be read: export it with PNG or JPEG",
}
_LIES = {
    "prop:desk": "flat",
    "prop:mat-frame": "flat",
    "prop:corner-plate": "corner",
    "shell": "thin end ahead",
    **{f"weapon:{name}": "flat" for name in NEWEST.returnings},
    **{f"weapon:{name}": "pointing" for name in NEWEST.orbits},
}


class BadModelError(PlaybenchError):
    """Its message follows the file's name."""


def refusal(reason: str) -> BadModelError:
    return BadModelError(_COMPLAINTS[reason])


class Converter:
    """One Node process for any number of files, since it is slow to start."""

    def __init__(self) -> None:
        self._node: Popen[bytes] | None = None

    def convert(self, path: Path, slot: Slot, facing: str | None) -> dict[str, Any]:
        """What `convert` in tools/unpack/convert.js gives."""
        script = checkout() / "tools/unpack/unpack.js"
        node = self._node = self._node or Popen(["node", script], stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        assert node.stdin and node.stdout
        job = {
            "path": str(path),
            "mostBytes": MOST_MEGABYTES << 20,
            "slot": _described(slot),
            "facing": facing,
        }
        node.stdin.write(json.dumps(job).encode() + b"\n")
        node.stdin.flush()
        answer: dict[str, Any] = json.loads(node.stdout.readline() or '{"reason": "damaged", "values": {}}')
        if "reason" not in answer:
            return answer
        if answer["reason"] == "damaged":
            # It may have crashed a decoder, which must not be blamed on the next file.
            self.close()
        if complaint := _COMPLAINTS.get(answer["reason"]):
            raise BadModelError(complaint.format_map(answer["values"]))
        raise BadModelError(f"is refused. {answer['words'].removesuffix('.')}")

    def close(self) -> None:
        if self._node:
            self._node.kill()
            self._node.communicate()
        self._node = None


def _described(slot: Slot) -> dict[str, Any]:
    """As tools/unpack/placing.js takes it."""
    chassis = FIRST.chassis.get(slot.name.removesuffix("-body"))
    return {
        "name": slot.name,
        "anchor": slot.anchor,
        "size": slot.size,
        "ahead": "+x" if slot.anchor == "hull" or slot.game == "crazy-tanks" else "+z",
        "lies": "thin end ahead" if slot.anchor == "joint" else _LIES.get(slot.name, "upright"),
        "turret": chassis.joint if chassis else None,
    }
