"""Turns a view into a tree that a learner can read, spelt as their own code would spell it."""

from array import array
from collections.abc import Iterable, Mapping
from itertools import islice
from json import dumps

from playbench.stage.protocol import Branch

MOST_PARTS = 40
"""Of a list. A dict shows all of its keys."""
LONGEST_TEXT = 90
DECIMALS = 3


def outline(value: object, key: str = "view") -> Branch:
    branch: Branch = {"key": key, "text": "", "kind": type(value).__name__}
    if isinstance(value, Mapping):
        parts = [outline(part, _spelt(name)) for name, part in value.items()]
        branch["kind"] = "dict"
        branch["text"] = _joined("{}", (f"{part['key']}: {part['text']}" for part in parts), len(value))
    elif isinstance(value, list | tuple | array | memoryview):
        parts = [outline(part, str(index)) for index, part in enumerate(islice(value, MOST_PARTS))]
        brackets = "()" if isinstance(value, tuple) else "[]"
        branch["text"] = _joined(brackets, (part["text"] for part in parts), len(value))
    else:
        branch["text"] = _spelt(value)[:LONGEST_TEXT]
        return branch
    branch["size"], branch["parts"] = len(value), parts
    return branch


def _spelt(value: object) -> str:
    if isinstance(value, str):
        return dumps(value, ensure_ascii=False)
    return repr(round(value, DECIMALS) if isinstance(value, float) else value)


def _joined(brackets: str, texts: Iterable[str], size: int) -> str:
    shown: list[str] = []
    room = LONGEST_TEXT
    for text in texts:
        room -= len(text) + 2
        if room < 0:
            break
        shown.append(text)
    return brackets[0] + ", ".join(shown if len(shown) == size else [*shown, "…"]) + brackets[1]
