"""Builds designs into a folder of models, and keeps the record of what made each."""

import json
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import gettempdir
from typing import Any, NamedTuple

from filelock import FileLock

from playbench.errors import PlaybenchError
from playbench.paths import checkout
from playbench.workshop.designs import SETS, designs, fingerprint
from playbench.workshop.kit import glb, packing
from playbench.workshop.slots import SLOTS, Slot

MADE_BY = "Playbench workshop"
_FULL_FINENESS = 5
_LOCK = Path(gettempdir(), "playbench-models.lock")
"""Held while a record is rewritten, so that builds of different slots can run at once."""


class Model(NamedTuple):
    """One slot of one set."""

    slot: Slot
    model_set: str

    def path(self, folder: Path) -> Path:
        return folder / self.slot.game / self.model_set / self.slot.file

    def provenance_path(self, folder: Path) -> Path:
        return self.path(folder).with_name("provenance.json")

    def origin(self) -> dict[str, str]:
        """The part of its record that changes when the model must be built again."""
        module = designs(self.model_set)[self.slot.name].assemble.__module__
        digest = fingerprint(module, glb.__name__, packing.__name__)
        return {"made_by": MADE_BY, "source": module, "fingerprint": f"{digest}-{self.slot.size:g}"}

    def is_stale(self, folder: Path) -> bool:
        record = provenance_of(self, folder)["models"].get(self.slot.name, {})
        return not (self.path(folder).is_file() and self.origin().items() <= record.items())


def designed(slots: Iterable[Slot]) -> list[Model]:
    return [Model(slot, name) for slot in slots for name in SETS if slot.name in designs(name)]


def find_gltfpack() -> Path:
    gltfpack = checkout() / "node_modules" / "gltfpack" / "cli.js"
    if not (gltfpack.is_file() and shutil.which("node")):
        raise PlaybenchError(
            "Models are compressed by gltfpack: install Node, and run `npm ci` in the checkout."
        )
    return gltfpack


def build(model: Model, folder: Path) -> dict[str, Any]:
    """Writes the game's copy, and returns its record."""
    gltfpack = find_gltfpack()
    origin = model.origin()
    scenes = designs(model.model_set)[model.slot.name].scenes(model.slot.size)
    precision = packing.precision_for(model.slot.name, model.model_set)
    content = packing.packed(glb.glb(scenes), gltfpack, precision)
    write_whole(model.path(folder), content)
    record = {**origin, "triangles": packing.triangles_in(content)}
    with FileLock(_LOCK):
        provenance = provenance_of(model, folder)
        provenance["models"] = dict(sorted({**provenance["models"], model.slot.name: record}.items()))
        write_json(model.provenance_path(folder), provenance)
    return record


def build_full(model: Model, folder: Path) -> None:
    """Writes a finer, uncompressed copy that any 3D program opens."""
    scenes = designs(model.model_set)[model.slot.name].scenes(model.slot.size, _FULL_FINENESS)
    write_whole(model.path(folder), glb.glb({"close": scenes["close"]}))


def slot_tables() -> dict[str, dict[str, Any]]:
    """Each game's slots.json."""
    tables: dict[str, dict[str, Any]] = {}
    for slot in SLOTS.values():
        row = {"file": slot.file, "anchor": slot.anchor, "size": slot.size, "description": slot.description}
        tables.setdefault(slot.game, {})[slot.name] = row | ({"mode": slot.mode} if slot.mode else {})
    return tables


def export_slots(folder: Path) -> None:
    with FileLock(_LOCK):
        for game, table in slot_tables().items():
            write_json(folder / game / "slots.json", table)


def provenance_of(model: Model, folder: Path) -> dict[str, Any]:
    path = model.provenance_path(folder)
    if not path.exists():
        return {"label": SETS[model.model_set], "models": {}}
    try:
        record = json.loads(path.read_bytes())
        return {**record, "models": dict(record["models"])}
    except (ValueError, TypeError, KeyError) as error:
        raise PlaybenchError(f"{path} is damaged: restore it, or delete it and build again.") from error


def write_json(path: Path, content: dict[str, Any]) -> None:
    write_whole(path, (json.dumps(content, indent=2) + "\n").encode())


def write_whole(path: Path, content: bytes) -> None:
    """Whole or not at all, and only if it differs, since a running game reloads on every write."""
    if not (path.exists() and path.read_bytes() == content):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".part")
        draft.write_bytes(content)
        draft.replace(path)
