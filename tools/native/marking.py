"""Tells mypyc how to build each class, in a copy of the source, so that the rules never import mypyc's names.

Every line keeps its number, so a traceback from compiled code points at the real source.
"""

import ast

IMPORT = "; from mypy_extensions import mypyc_attr"
SPECIAL_BASES = {"NamedTuple", "Protocol", "TypedDict"}


def marked(source: str) -> str:
    tree, lines = ast.parse(source), source.split("\n")
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and (options := _options(node)):
            blank_line_above = (node.decorator_list[0] if node.decorator_list else node).lineno - 2
            lines[blank_line_above] = f"@mypyc_attr({options})"
    lines[(tree.body[0].end_lineno or 1) - 1] += IMPORT
    return "\n".join(lines)


def _options(node: ast.ClassDef) -> str:
    bases = {ast.unparse(base).partition("[")[0] for base in node.bases}
    if bases & SPECIAL_BASES:
        return ""
    if any("frozen=True" in ast.unparse(decorator) for decorator in node.decorator_list):
        return "native_class=False"
    return "serializable=True"
