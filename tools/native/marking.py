"""Tells mypyc what it must know, in a copy of the source, so that the rules never import its names.

Every line keeps its number, so a traceback from compiled code points at the real source.
"""

import ast
import re

FOR_MYPYC_ALONE = """
MYPY = False
if MYPY:
    from typing import Final
    from mypy_extensions import mypyc_attr
"""
IDLE_MARK = '; import typing; globals()["mypyc_attr"] = lambda **_: typing.final'
"""The mark of a class that stays a Python class is run, like any decorator."""
CONSTANT = re.compile(r"^([A-Z][A-Z_0-9]+)(?:: (?!Final|TypeAlias)(.+?))? = (?!TypeVar|\()", re.MULTILINE)
"""Tuples are left out, since mypyc takes a final tuple that begins with 0.0 for one that was never set."""
STRICTNESS = re.compile(r", strict=False\b")
"""mypyc makes a plain loop only of a `zip` with no keywords."""
SPEEDUPS = "playbench.speedups"
UNMARKED_BASE = re.compile(r"NamedTuple|Protocol|\w*Error")
NATIVE, PYTHON = "serializable=True", "native_class=False"
OPEN = f"{NATIVE}, allow_interpreted_subclasses=True"
OPEN_CLASSES = ("Game", "Table")
"""A game whose rules are not compiled, as in the tests of rooms, builds on these."""


def marked(source: str) -> str:
    """Its constants are final, and its classes can be copied and pickled."""
    source = CONSTANT.sub(lambda it: f"{it[1]}: Final{f'[{it[2]}]' if it[2] else ''} = ", source)
    source = STRICTNESS.sub("", source).replace(
        "from bisect import bisect_left\n", f"from {SPEEDUPS} import bisect_left\n"
    )
    tree, lines = ast.parse(source), source.split("\n")
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and (kind := _kind_of(node)):
            blank_line_above = (node.decorator_list[0] if node.decorator_list else node).lineno - 2
            lines[blank_line_above] = f"@mypyc_attr({kind})"
            if kind == PYTHON:
                lines[(tree.body[0].end_lineno or 1) - 1] += IDLE_MARK
    return "\n".join(lines) + FOR_MYPYC_ALONE


def _kind_of(node: ast.ClassDef) -> str | None:
    bases = [ast.unparse(base).partition("[")[0] for base in node.bases]
    only_declares = all(isinstance(it, ast.AnnAssign | ast.Expr) for it in node.body)
    if any(map(UNMARKED_BASE.fullmatch, bases)) or (only_declares and not node.decorator_list):
        return None
    if node.name in OPEN_CLASSES:
        return OPEN
    # mypyc cannot build a generic dataclass natively.
    return PYTHON if "dict" in bases or ("Generic" in bases and node.decorator_list) else NATIVE
