"""Converts a folder of GLBs named by slot, and installs or removes them."""

from collections.abc import Iterable
from hashlib import sha256
from math import ceil
from pathlib import Path
from subprocess import CalledProcessError
from typing import Any, NamedTuple

from playbench.errors import PlaybenchError
from playbench.workshop.build import Model, find_gltfpack, provenance_of, write_json, write_whole
from playbench.workshop.importing.container import DAMAGED, BadModelError, Glb
from playbench.workshop.importing.pieces import levels_of, repacked, triangles_in
from playbench.workshop.importing.placing import placing
from playbench.workshop.importing.unpacking import unpacked
from playbench.workshop.importing.writer import Writer
from playbench.workshop.kit.packing import packed
from playbench.workshop.slots import SLOTS, Slot

# Triangles close up and in a crowd, and a texture's longest side, by how large and how often a slot is seen.
_BUDGETS = {
    "hero": (24_000, 8000, 1024),
    "weapon": (8000, 2500, 512),
    "enemy": (8000, 1500, 512),
    "prop": (12_000, 4000, 1024),
    "body": (20_000, 8000, 1024),
}
_SMALL_THINGS = (5000, 1500, 512)
_MOST_MEGABYTES = 256


class Converted(NamedTuple):
    slot: Slot
    content: bytes
    record: dict[str, Any]


def files_by_slot(folder: Path) -> tuple[dict[Slot, Path], list[str]]:
    """Also the names that are no slot's."""
    slots = {slot.file: slot for slot in SLOTS.values()}
    found: dict[Slot, Path] = {}
    unknown = []
    for path in sorted(folder.glob("[!.]*")):
        slot = slots.get(path.name.lower())
        if slot and slot not in found:
            found[slot] = path
        else:
            unknown.append(path.name)
    if not found:
        raise PlaybenchError(
            f"No file in {folder} is named after a slot: `playbench models list` gives the names."
        )
    return found, unknown


def convert_all(files: Iterable[tuple[Slot, Path]], facing: str | None) -> list[Converted]:
    """Every file, or else an error that names each bad one."""
    converted, faults = [], []
    for slot, path in files:
        try:
            converted.append(_convert(slot, path, facing))
        except BadModelError as error:
            faults.append(f"{path.name} {error}.")
        except OSError as error:
            faults.append(f"{path.name} cannot be read: {error.strerror}.")
        # A file that breaks the format can trip any line that reads it.
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, CalledProcessError):
            faults.append(f"{path.name} {DAMAGED}.")
    if faults:
        raise PlaybenchError("\n".join([*faults, "Nothing was imported."]))
    return converted


def _convert(slot: Slot, path: Path, facing: str | None) -> Converted:
    if (size := path.stat().st_size) > _MOST_MEGABYTES << 20:
        raise BadModelError(f"is {ceil(size / 2**20)} MB, and the limit is {_MOST_MEGABYTES} MB")
    original, gltfpack = path.read_bytes(), find_gltfpack()
    source = unpacked(Glb.parse(original))
    close, crowd, side = next((row for kind, row in _BUDGETS.items() if kind in slot.name), _SMALL_THINGS)
    levels = levels_of(source.glb.posed(source.pose), {"close": close, "crowd": crowd}, gltfpack)
    matrix = placing(levels["close"], slot, facing)
    animated = slot.name.startswith("hero:") and source.glb.gltf["animations"]
    if animated or levels["crowd"] is levels["close"]:
        del levels["crowd"]
    writer = Writer(source, side)
    if animated:
        writer.rigged(repacked(source.glb, gltfpack, close / source.triangles), matrix)
    else:
        for name, pieces in levels.items():
            writer.scene(name, [piece.moved(matrix) for piece in pieces])
    record = {
        "original": path.name,
        "sha256": sha256(original).hexdigest(),
        "generator": source.glb.gltf["asset"].get("generator"),
        "triangles": {name: triangles_in(pieces) for name, pieces in levels.items()},
    }
    return Converted(slot, packed(writer.packed(), gltfpack), record)


def install(models: list[Converted], source: str, folder: Path) -> None:
    """Adds to what the set already holds."""
    records = {slot.game: _records(Model(slot, source), folder) for slot, _, _ in models}
    for slot, content, record in models:
        model = Model(slot, source)
        write_whole(model.path(folder), content)
        records[slot.game][slot.name] = {"made_by": source.title(), **record}
        _write_records(model, folder, records[slot.game])


def installed(slots: Iterable[Slot], source: str, folder: Path) -> list[Slot]:
    return [slot for slot in slots if Model(slot, source).path(folder).is_file()]


def uninstall(slots: Iterable[Slot], source: str, folder: Path) -> None:
    for slot in slots:
        model = Model(slot, source)
        records = _records(model, folder)
        records.pop(slot.name, None)
        model.path(folder).unlink()
        _write_records(model, folder, records)


def _records(model: Model, folder: Path) -> dict[str, Any]:
    return dict(provenance_of(model, folder)["models"]) if model.provenance_path(folder).exists() else {}


def _write_records(model: Model, folder: Path, records: dict[str, Any]) -> None:
    """A set without models must go altogether, or its label would credit a tool that made nothing."""
    path = model.provenance_path(folder)
    if records:
        write_json(path, {"label": model.model_set.title(), "models": dict(sorted(records.items()))})
        return
    path.unlink(missing_ok=True)
    if not any(path.parent.iterdir()):
        path.parent.rmdir()
