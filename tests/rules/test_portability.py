"""The rules may use only what gives the same bits on every Python, and little that adds to the download."""

import ast
import json

import pytest

from playbench.paths import PACKAGE, checkout

ALLOWED_MODULES = json.loads((checkout() / "tools/rules-stdlib.json").read_text("utf-8"))
EXACT_MATHS = {"sqrt", "floor", "ceil", "inf", "isfinite", "copysign"}
BANNED_NAMES = {"sum", "pow", "hash", "id", "set", "frozenset", "open", "print", "input"}
BANNED_SYNTAX = (ast.Pow, ast.Assert, ast.Set, ast.SetComp, ast.Global, ast.Import)
IN_THE_BROWSER = ("rules", "bots", "worker")
SOURCES = sorted(path for package in IN_THE_BROWSER for path in (PACKAGE / package).rglob("*.py"))
# Rng alone draws. Copying tells objects apart by `id`, and never orders by it.
EXEMPT = {"rng.py": "random", "playthrough.py": "id", "copying.py": "id"}


def is_allowed(node, exempt):
    match node:
        case ast.ImportFrom(module="math"):
            return {alias.name for alias in node.names} <= EXACT_MATHS
        case ast.ImportFrom(module="random"):
            return exempt == "random"
        case ast.ImportFrom(module=module):
            return module in ALLOWED_MODULES or module.startswith(
                tuple(f"playbench.{name}" for name in IN_THE_BROWSER)
            )
        case ast.Name(id=name, ctx=ast.Load()):
            return name not in BANNED_NAMES or name == exempt
        case ast.Call(func=ast.Name(id="array"), args=[ast.Constant(value=code), *_]):
            return code not in "lL"  # 32 bits on Pyodide, 64 elsewhere
    return not isinstance(node, BANNED_SYNTAX)


def faults(source, exempt=None):
    return [ast.dump(node) for node in ast.walk(ast.parse(source)) if not is_allowed(node, exempt)]


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_rules_are_portable(path):
    assert faults(path.read_text("utf-8"), EXEMPT.get(path.name)) == []


@pytest.mark.parametrize(
    "source",
    [
        "from math import sin",
        "from math import hypot",
        "import math",
        "from random import choice",
        "from time import time",
        "from playbench.errors import PlaybenchError",
        "x ** 2",
        "sum(xs)",
        "for x in {1, 2}: pass",
        "hash(x)",
        "array('l')",
        "assert x",
    ],
)
def test_the_lint_refuses(source):
    assert faults(source)
