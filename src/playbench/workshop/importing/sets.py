"""Converts a folder of GLBs named by slot, and installs or removes them."""

import json
from collections.abc import Iterable
from contextlib import closing
from hashlib import sha256
from math import ceil
from pathlib import Path
from subprocess import CalledProcessError
from typing import Any, NamedTuple

from playbench.errors import PlaybenchError
from playbench.workshop.build import Model, find_gltfpack, provenance_of, write_json, write_whole
from playbench.workshop.importing.converter import MOST_MEGABYTES, BadModelError, Converter, refusal
from playbench.workshop.importing.textures import scaled_down
from playbench.workshop.kit.packing import packed
from playbench.workshop.slots import SLOTS, Slot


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
    with closing(Converter()) as converter:
        for slot, path in files:
            try:
                converted.append(_convert(converter, slot, path, facing))
            except BadModelError as error:
                faults.append(f"{path.name} {error}.")
            except OSError as error:
                faults.append(f"{path.name} cannot be read: {error.strerror}.")
    if faults:
        raise PlaybenchError("\n".join([*faults, "Nothing was imported."]))
    return converted


def _convert(converter: Converter, slot: Slot, path: Path, facing: str | None) -> Converted:
    if (size := path.stat().st_size) > MOST_MEGABYTES << 20:
        raise BadModelError(f"is {ceil(size / 2**20)} MB, and the limit is {MOST_MEGABYTES} MB")
    original, gltfpack = path.read_bytes(), find_gltfpack()
    model = converter.convert(path, slot, facing)
    if images := [scaled_down(image, model["side"]) for image in model["images"]]:
        model["gltf"]["images"] = images
    try:
        content = packed(json.dumps(model["gltf"]).encode(), gltfpack)
    except CalledProcessError as error:
        raise refusal("damaged") from error
    record = {
        "original": path.name,
        "sha256": sha256(original).hexdigest(),
        "generator": model["generator"],
        "triangles": model["triangles"],
    }
    return Converted(slot, content, record)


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
