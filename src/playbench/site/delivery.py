"""Writes files into a user's folder, and never destroys one that an earlier export did not write."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from playbench.errors import PlaybenchError

RECEIPT = ".playbench-export.json"
RECEIPT_VERSION = 1


def deliver(files: Mapping[str, bytes], folder: Path, replacing: Callable[[str], bool]) -> None:
    """`replacing` says which files of earlier exports the new ones outdate. A refusal changes nothing."""
    try:
        ours = _untouched_since_export(folder)
        for name, content in files.items():
            if name not in ours and (obstacle := _in_the_way(folder, name, content)):
                raise PlaybenchError(
                    f"{obstacle} is not as an export left it, so nothing was written: "
                    "move it away or choose another folder."
                )
        outdated = [name for name in ours if name not in files and replacing(name)]
        for name in outdated:
            _remove(folder, name)
            del ours[name]
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            ours[name] = sha256(content).hexdigest()
        (folder / RECEIPT).write_text(json.dumps({"version": RECEIPT_VERSION, "files": ours}), "utf-8")
    except OSError as error:
        raise PlaybenchError(f"Cannot write {error.filename or folder}: {error.strerror}.") from error


def _untouched_since_export(folder: Path) -> dict[str, str]:
    receipt = folder / RECEIPT
    if not receipt.is_file():
        return {}
    try:
        written: dict[str, str] = dict(json.loads(receipt.read_bytes())["files"])
    except (ValueError, KeyError, TypeError) as error:
        raise PlaybenchError(f"{receipt} is damaged: delete it or choose another folder.") from error
    return {
        name: digest
        for name, digest in written.items()
        if _is_plain_file(folder, name) and sha256((folder / name).read_bytes()).hexdigest() == digest
    }


def _is_plain_file(folder: Path, name: str) -> bool:
    """Inside the folder, and reached through no link."""
    path = folder.resolve() / name
    return path.is_file() and path.resolve() == path and path.is_relative_to(folder.resolve())


def _in_the_way(folder: Path, name: str, content: bytes) -> Path | None:
    path = folder / name
    if path.exists() or path.is_symlink():
        return None if path.is_file() and path.read_bytes() == content else path
    return next((parent for parent in path.parents if parent.is_file()), None)


def _remove(folder: Path, name: str) -> None:
    (folder / name).unlink()
    with suppress(OSError):  # A folder that still holds anything stays.
        for parent in Path(name).parents[:-1]:
            (folder / parent).rmdir()
