"""Writes the pages' types, layouts and reference from Python's: `python -m tools.protocol [kit] [GAME]`."""

import sys
from array import array
from collections.abc import Iterable, Mapping, Sequence
from importlib import import_module
from inspect import isfunction
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType, NoneType, UnionType
from typing import (
    Any,
    ForwardRef,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from playbench.games import GAMES
from playbench.netplay.bridge import NetplayBridge
from playbench.paths import checkout
from playbench.rules.layout import Layout
from playbench.stage.bridge import StageBridge
from playbench.worker.bridge import Bridge
from tools import lessons, reference

SOURCES = {
    "web/kit/rules": "playbench.worker.protocol",
    **{f"web/{game}": f"playbench.rules.{game.replace('-', '_')}.protocol" for game in GAMES},
    "web/kit/rooms": "playbench.rooms.protocol",
    "web/kit/rooms/live": "playbench.netplay.protocol",
    "web/lab/stage": "playbench.stage.protocol",
}
CALLED: dict[str, list[type]] = {
    "web/kit/rules": [Bridge],
    "web/kit/rooms/live": [NetplayBridge],
    "web/lab/stage": [StageBridge],
}
"""The classes whose methods a folder's code calls."""
# Python's None reaches the page as undefined.
SIMPLE = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    bytes: "Uint8Array<ArrayBuffer>",
    object: "unknown",
    NoneType: "undefined",
    array: "Float32Array",
}


class Declarations:
    """Some modules' public TypedDicts and aliases, and whatever TypedDicts they hold."""

    def __init__(self, modules: Sequence[ModuleType], called: Sequence[type]) -> None:
        self._aliases = {
            name: getattr(module, name)
            for module in modules
            for name in getattr(module, "__annotations__", {})
            if not name.isupper()
        }
        self._written: dict[str, str] = {}
        for name, value in (member for module in modules for member in vars(module).items()):
            if is_typeddict(value) and not name.startswith("_"):
                self._type(value)
        for name, value in self._aliases.items():
            self._written[name] = f"export type {name} = {self._spelt_out(value)};\n"
        for kind in called:
            public = [it for name, it in vars(kind).items() if isfunction(it) and not name.startswith("_")]
            methods = "".join(map(self._method, public))
            self._written[kind.__name__] = f"export interface {kind.__name__} {{\n{methods}}}\n"

    def text(self) -> str:
        return "\n".join(self._written.values())

    def _type(self, hint: Any) -> str:
        if is_typeddict(hint):
            return self._interface(hint)
        named = (name for name, value in self._aliases.items() if value == hint and hint not in SIMPLE)
        return next(named, None) or self._spelt_out(hint)

    def _interface(self, shape: Any) -> str:
        name: str = shape.__name__
        if name not in self._written:
            self._written[name] = ""
            fields = [self._field(*field) for field in get_type_hints(shape, include_extras=True).items()]
            self._written[name] = f"export interface {name} {{\n{''.join(fields)}}}\n"
        return name

    def _method(self, method: Any) -> str:
        types = {name: self._type(hint) for name, hint in get_type_hints(method).items()}
        answer = types.pop("return")
        return f"  {method.__name__}({', '.join(map(': '.join, types.items()))}): {answer};\n"

    def _field(self, name: str, hint: Any) -> str:
        optional = get_origin(hint) is NotRequired
        written = self._type(get_args(hint)[0] if optional else hint)
        optional = optional or written.endswith(" | undefined")
        key = name if name.isidentifier() else f'"{name}"'
        return f"  {key}{'?' if optional else ''}: {written.removesuffix(' | undefined')};\n"

    def _spelt_out(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if isinstance(hint, ForwardRef):
            return hint.__forward_arg__
        if origin is None:
            return SIMPLE[hint]
        if origin is Literal:
            return " | ".join(f'"{part}"' if isinstance(part, str) else str(part).lower() for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self._type, parts)))
        if origin in (dict, Mapping):
            return f"Record<{self._type(parts[0])}, {self._type(parts[1])}>"
        if origin in (list, Sequence, Iterable) or parts[-1] is Ellipsis:
            item = self._type(parts[0])
            return f"({item})[]" if " | " in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self._type, parts))}]"
        raise TypeError(f"The protocol cannot hold {hint}.")


def _modules_of(package: str) -> list[ModuleType]:
    parts = iter_modules(getattr(import_module(package), "__path__", ()), f"{package}.")
    return [import_module(name) for name in (package, *(part.name for part in parts))]


def _layouts(modules: Sequence[ModuleType]) -> str:
    """For each row, its length and the offset of each field."""
    members = {name: value for module in modules for name, value in vars(module).items()}
    lines = []
    for name, layout in members.items():
        if isinstance(layout, Layout):
            offsets = ", ".join(f"{field}: {offset}" for offset, field in enumerate(layout.fields))
            lines.append(f"export const {name} = {{ stride: {len(layout.fields)}, {offsets} }};\n")
    return "".join(lines)


def files_for(folder: str) -> dict[str, str]:
    """The text of each file, by its path. A protocol without layouts has no file for them."""
    modules = _modules_of(SOURCES[folder])
    heading = f"// Written from {SOURCES[folder]} by `python -m tools.protocol`.\n\n"
    texts = {
        "protocol.d.ts": Declarations(modules, CALLED.get(folder, ())).text(),
        "layouts.js": _layouts(modules),
    }
    return {f"{folder}/{name}": heading + text for name, text in texts.items() if text}


if __name__ == "__main__":
    files = reference.files() | lessons.files()
    for folder in SOURCES:
        if not sys.argv[1:] or Path(folder).parts[1] in sys.argv[1:]:
            files |= files_for(folder)
    for path, text in files.items():
        (checkout() / path).write_text(text, "utf-8", newline="\n")
