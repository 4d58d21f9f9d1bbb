"""Imports the rules and bots from their compiled build, if one was made of exactly these sources.

The build lies in a folder of its own, where Python never looks, so a stale one cannot hide an edit.
`PLAYBENCH_COMPILED` names another folder, or is `off` to run the source.
"""

import os
import re
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from zlib import adler32, crc32

from playbench.paths import PACKAGE

PARTS = ("rules", "bots")
USUAL_FOLDER = PACKAGE / "compiled"
SUFFIX = EXTENSION_SUFFIXES[0]
RECEIPT = f"sources{SUFFIX}.txt"
"""The fingerprint of what was compiled, and then each module that the build holds."""
EDITIONS_NUMBERS = re.compile(r"/editions/(?!tables\.py)")
"""These always run as source, so a change of balance needs no new build."""


def folder() -> Path | None:
    asked = os.environ.get("PLAYBENCH_COMPILED")
    return None if asked == "off" else Path(asked or USUAL_FOLDER)


def sources() -> dict[str, bytes]:
    """All that the build depends on, by its path in the package."""
    files = [file for part in PARTS for file in (PACKAGE / part).rglob("*.py")]
    named = sorted((file.relative_to(PACKAGE).as_posix(), file) for file in files)
    return {name: file.read_bytes() for name, file in named if not EDITIONS_NUMBERS.search(name)}


def fingerprint(files: dict[str, bytes]) -> str:
    whole = b"\0".join(name.encode() + b"\0" + text for name, text in files.items())
    return f"{crc32(whole):08x}{adler32(whole):08x}"


def current_modules(build: Path) -> list[str]:
    """None of them, unless the build is of these sources and for this Python."""
    try:
        made_of, *modules = (build / RECEIPT).read_text("utf-8").split()
    except (OSError, ValueError):
        return []
    return modules if made_of == fingerprint(sources()) else []


class CompiledFinder:
    def __init__(self, build: Path, modules: list[str]) -> None:
        self._build = build
        self._modules = frozenset(modules)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        return spec_from_file_location(name, self._build / (name.replace(".", "/") + SUFFIX))


def is_compiled() -> bool:
    return any(isinstance(finder, CompiledFinder) for finder in sys.meta_path)


def is_outdated() -> bool:
    """Whether there is a build, but of other sources."""
    build = folder()
    return build is not None and build.exists() and not is_compiled()


if (_build := folder()) and (_modules := current_modules(_build)):
    sys.meta_path.insert(0, CompiledFinder(_build, _modules))
