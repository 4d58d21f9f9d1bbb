"""Gives each bot file its own neighbours, so that two bots can each have a `helper.py`."""

import sys
from pathlib import Path
from types import ModuleType


class ImportScope:
    """Inside it, the folder is first on the path. What is imported from there is unknown outside it.

    Installed packages stay shared, since many cannot be imported twice.
    """

    def __init__(self, folder: Path) -> None:
        self._path = [str(folder), *sys.path]
        self._roots = [folder, Path.cwd()]
        self._modules: dict[str, ModuleType] = {}

    def __enter__(self) -> None:
        self._outer_path, sys.path = sys.path, self._path
        sys.modules.update(self._modules)
        self._known = len(sys.modules)

    def __exit__(self, *_: object) -> None:
        self._path, sys.path = sys.path, self._outer_path
        if len(sys.modules) > self._known:
            self._claim(list(sys.modules)[self._known :])
        for name in self._modules:
            sys.modules.pop(name, None)

    def _claim(self, imported: list[str]) -> None:
        added = [Path(entry).resolve() for entry in self._path if entry not in self._outer_path]
        roots = [*self._roots, *(folder for folder in added if "site-packages" not in folder.parts)]
        own = {name for name in imported if "." not in name and _folder_of(sys.modules[name]) in roots}
        for name in imported:
            if (package := name.partition(".")[0]) in own or package in self._modules:
                self._modules[name] = sys.modules[name]


def _folder_of(module: ModuleType) -> Path | None:
    """The one on the path in which it was found."""
    spec = getattr(module, "__spec__", None)
    place = spec and next(iter(spec.submodule_search_locations or ()), spec.has_location and spec.origin)
    return Path(place).parent.resolve() if place else None
