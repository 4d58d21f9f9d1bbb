"""Finds each set's designs, and fingerprints the source that a design is made from."""

import ast
import hashlib
import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

from playbench.paths import PACKAGE
from playbench.workshop.kit.design import Design

SETS = {"sculpted": "Sculpted", "simple": "Simple"}
"""Each set's folder, here and in the assets, and its label."""


@cache
def designs(model_set: str) -> dict[str, Design]:
    """By slot. Any file under the set's package may hold any number of them."""
    package = import_module(f"playbench.workshop.{model_set}")
    modules = [import_module(m.name) for m in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return {
        each.slot: each for module in modules for each in vars(module).values() if isinstance(each, Design)
    }


def fingerprint(*modules: str, root: Path = PACKAGE.parent) -> str:
    """A hash of the modules and all that they import from under `root`, the same with any line endings.

    The rules are left out: designs take numbers only from released editions, which never change.
    """
    texts: dict[str, str] = {}
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        stem = root.joinpath(*name.split("."))
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if name not in texts and not name.startswith("playbench.rules") and path.is_file():
            texts[name] = path.read_text(encoding="utf-8")
            waiting += _imports(texts[name])
    return hashlib.sha256("\0".join(text for _, text in sorted(texts.items())).encode()).hexdigest()[:16]


@cache
def _imports(source: str) -> list[str]:
    statements = [node for node in ast.parse(source).body if isinstance(node, ast.ImportFrom)]
    members = [f"{node.module}.{member.name}" for node in statements for member in node.names]
    return [str(node.module) for node in statements] + [name for name in members if name.islower()]
