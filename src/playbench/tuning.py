"""Finds the numbers of a game's newest edition by the ends of their paths, such as `toaster.damage`."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from playbench.errors import PlaybenchError
from playbench.rules.game import GameDefinition
from playbench.rules.tables import numbers, tuned

MOST_LISTED = 12


def tuning_of(definition: GameDefinition[Any], asked: Mapping[str, float]) -> dict[str, float]:
    """The same changes by their whole paths, as a replay keeps them."""
    tuning = {_path(definition, name): value for name, value in asked.items()}
    try:
        tuned(definition.editions[definition.newest_edition], tuning)
    except ValueError as error:
        raise PlaybenchError(str(error)) from error
    return tuning


def _holding(definition: GameDefinition[Any], name: str) -> list[str]:
    return [path for path in _paths(definition) if f".{name}." in f".{path}."]


def _near(definition: GameDefinition[Any], name: str) -> list[str]:
    """Those that hold the name, or else those that end in something like it."""
    if holding := _holding(definition, name):
        return holding
    paths, depth = _paths(definition), name.count(".") + 1
    ends = {path: ".".join(path.split(".")[-depth:]) for path in paths}
    close = get_close_matches(name, dict.fromkeys(ends.values()), n=5, cutoff=0.7)
    return [path for end in close for path in paths if ends[path] == end]


def _paths(definition: GameDefinition[Any]) -> list[str]:
    return list(numbers(definition.editions[definition.newest_edition]))


def _path(definition: GameDefinition[Any], name: str) -> str:
    found = [path for path in _paths(definition) if f".{path}".endswith(f".{name}")]
    if name in found:
        return name
    if len(found) == 1:
        return found[0]
    if found:
        raise PlaybenchError(f"{name!r} could be any of {_listed(found)}.")
    near = _holding(definition, name.rpartition(".")[0]) or _near(definition, name)
    advice = f"near it are {_listed(near)}" if near else f"its numbers begin {_listed(_tables(definition))}"
    raise PlaybenchError(f"{definition.name} has no number called {name!r}: {advice}.")


def _tables(definition: GameDefinition[Any]) -> list[str]:
    return list(dict.fromkeys(path.partition(".")[0] for path in _paths(definition)))


def _listed(paths: list[str]) -> str:
    more = f" and {len(paths) - MOST_LISTED} more" if len(paths) > MOST_LISTED else ""
    return ", ".join(paths[:MOST_LISTED]) + more
