"""The Lab's reference, from the views' types and docstrings, the games' commands and the public functions."""

import ast
import json
from collections.abc import Iterator
from inspect import Parameter, getdoc, getsource, signature
from itertools import pairwise
from pkgutil import resolve_name
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from playbench.games import definition_of, module_of

FOLDER = "web/lab/reference"
HEADING = "// Written by `python -m tools.protocol`, from what tools/reference.py names.\n\n"

SHARED = ("draw.point", "draw.line", "draw.text", "look_ahead", "BuiltInBot")
FUNCTIONS = {"odd-arms": ("Command", *SHARED), "crazy-tanks": ("Command", "landing", *SHARED)}
HIDDEN_PARAMETERS = ("seat",)
COMMANDS = {
    "odd-arms": {
        "move x z": "Run that way until the next move. 1, 0 is right, 0, 1 is down, and 0, 0 stands still.",
        "dash": "Leap forward, hurting the enemies in your way. Nothing can hurt you while you dash.",
        "nova": "Blast every enemy near you. It needs 100 energy.",
        "pick card": "Take one of the cards on offer: 0, 1 or 2.",
        "reroll": "Night Shift: swap the cards on offer for others.",
        "overtime": "Night Shift: after a win, play on for more points.",
        "finish": "Night Shift: after a win, end the run.",
        "clock-out": "Night Shift: end overtime, and keep your win.",
    },
    "crazy-tanks": {
        "target seat": "Turn the turret to face that rival.",
        "charge": "Start building up power, 18 a second. The tank cannot aim or drive meanwhile.",
        "fire": "While charging: shoot, with the power that has built up.",
        "bearing degrees": "Point the turret: 0 is north and 90 is east.",
        "elevation degrees": "Raise the barrel, from 10 to 80. Shells fly furthest at about 45.",
        "ammo number": "Load another shell. Number 0 never runs out.",
        "drive x z": "Drive that way until the next drive. 1, 0 is east, 0, 1 is south, and 0, 0 stops.",
        "turn right up": "Keep swinging the turret and the barrel, each at a speed from -1 to 1.",
        "power number": "Move the dotted line that shows a shot. The real power comes from charging.",
        "cancel": "Stop charging, and go back to aiming.",
        "pass": "End your turn without a shot.",
        "jump": "High Tide: leap the way that the turret points.",
        "drop x z": "For a person whose tank is out: choose where the next crate falls.",
    },
}
"""Each with the names of its numbers, in the order that a beginner needs them."""


class Reference:
    """One game's entries. Each names its description by a key in `words`."""

    def __init__(self, game: str, words: dict[str, str]) -> None:
        self._game, self._words = game, words
        self._docstrings = _docstrings(game)

    def entries(self) -> dict[str, Any]:
        commands = [self._command(*entry) for entry in COMMANDS[self._game].items()]
        if missing := {command["name"] for command in commands} ^ set(definition_of(self._game).commands):
            raise LookupError(f"COMMANDS and {self._game} disagree about {sorted(missing)}.")
        return {
            "view": self._keys(module_of("rules", self._game).protocol.view.View),
            "commands": commands,
            "functions": [self._function(name) for name in FUNCTIONS[self._game]],
        }

    def _keys(self, shape: Any) -> list[dict[str, Any]]:
        keys: list[dict[str, Any]] = []
        for name, hint in get_type_hints(shape).items():
            owner, about = self._docstrings[shape.__name__][name]
            key = {"name": name, "type": _type_name(hint), "about": self._word(f"{owner}.{name}", about)}
            inner = self._inner_keys(hint, key["about"])
            keys.append({**key, "keys": inner} if inner else {**key})
        return keys

    def _inner_keys(self, hint: Any, about: str) -> list[dict[str, Any]]:
        """Of the dict itself, or of each item of a list."""
        shape = next(filter(is_typeddict, (hint, *get_args(hint))), None)
        if shape and get_origin(hint) is dict:
            names = get_args(get_args(hint)[0])
            return [
                {"name": name, "type": "dict", "about": about, "keys": self._keys(shape)} for name in names
            ]
        return self._keys(shape) if shape else []

    def _command(self, usage: str, about: str) -> dict[str, Any]:
        name, *parameters = usage.split()
        return {"name": name, "parameters": parameters, "about": self._word(name, about)}

    def _function(self, name: str) -> dict[str, Any]:
        function = resolve_name(f"playbench.{name}")
        parameters = [
            it for it in signature(function).parameters.values() if it.name not in HIDDEN_PARAMETERS
        ]
        self._words[f"reference.{name}"] = getdoc(function) or ""
        return {"name": name, "parameters": [*map(_parameter, parameters)], "about": f"reference.{name}"}

    def _word(self, name: str, text: str) -> str:
        if not text:
            raise LookupError(f"{name} of {self._game} needs a docstring, for the Lab's reference.")
        key = f"{self._game}.{name}"
        self._words[key] = text
        return key


def _docstrings(game: str) -> dict[str, dict[str, tuple[str, str]]]:
    """For each class and field, the class that declares it and the string that follows it there."""
    protocol = module_of("rules", game).protocol
    found: dict[str, dict[str, tuple[str, str]]] = {}
    for module in (protocol.terms, protocol.view):
        for node in ast.parse(getsource(module)).body:
            if isinstance(node, ast.ClassDef):
                inherited = [it for base in node.bases for it in found.get(ast.unparse(base), {}).items()]
                found[node.name] = dict([*inherited, *_own_docstrings(node)])
    return found


def _own_docstrings(node: ast.ClassDef) -> Iterator[tuple[str, tuple[str, str]]]:
    for field, after in pairwise([*node.body, None]):
        if isinstance(field, ast.AnnAssign):
            text = ast.literal_eval(after.value) if isinstance(after, ast.Expr) else ""
            yield ast.unparse(field.target), (node.name, text)


def _type_name(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return " | ".join(map(_type_name, parts))
    if origin is Literal:
        return type(parts[0]).__name__
    return "None" if hint is NoneType else "dict" if is_typeddict(hint) else (origin or hint).__name__


def _parameter(parameter: Parameter) -> str:
    default = parameter.default
    if default is Parameter.empty:
        return parameter.name
    return f"{parameter.name}={json.dumps(default) if isinstance(default, str) else default}"


def json_lines(value: Any, indent: str = "") -> str:
    """JSON with a line for each entry that holds no others."""
    text, inner = json.dumps(value, ensure_ascii=False), f"{indent}  "
    if "{" not in text[1:]:
        return text
    if isinstance(value, list):
        return "[\n" + "".join(f"{inner}{json_lines(item, inner)},\n" for item in value) + f"{indent}]"
    fields = "".join(f'{inner}"{name}": {json_lines(item, inner)},\n' for name, item in value.items())
    return f"{{\n{fields}{indent}}}"


def files() -> dict[str, str]:
    """The text of each file, by its path."""
    words: dict[str, str] = {}
    entries = {game: Reference(game, words).entries() for game in COMMANDS}
    return {
        f"{FOLDER}/entries.js": f"{HEADING}export default {json_lines(entries)};\n",
        f"{FOLDER}/descriptions/en.js": f"{HEADING}export default {json.dumps(words, indent=2)};\n",
    }
