"""Finds a game's numbers by the ends of their paths, such as `toaster.damage`."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from playbench.errors import PlaybenchError
from playbench.rules.game import GameDefinition
from playbench.rules.tables import numbers, tuned

MOST_LISTED = 12


def tuning_of(definition: GameDefinition[Any], asked: Iterable[tuple[str, float]]) -> dict[str, float]:
    """The same changes by their whole paths, as a replay keeps them."""
    tuning: dict[str, float] = {}
    if not (asked := list(asked)):
        return tuning
    paths = Paths(definition)
    for name, value in asked:
        path = paths.find(name)
        if path in tuning and tuning[path] != value:
            raise PlaybenchError(f"{path} is set twice, to {tuning[path]!r} and to {value!r}: keep one.")
        tuning[path] = value
    try:
        tuned(definition.editions[definition.newest_edition], tuning)
    except ValueError as error:
        raise PlaybenchError(str(error)) from error
    return tuning


class Paths:
    def __init__(self, definition: GameDefinition[Any]) -> None:
        self._game = definition.name
        self._editions = [list(numbers(edition)) for edition in definition.editions.values()]
        self._newest = self._editions[-1]

    def find(self, ending: str) -> str:
        """The oldest edition that has the ending decides, so that a later one takes no ending away."""
        dotted = f".{ending}"
        for paths in self._editions:
            found = [ending] if ending in paths else [path for path in paths if path.endswith(dotted)]
            if len(found) == 1:
                return found[0]
            if found:
                raise PlaybenchError(f"{ending!r} could be any of {_listed(found)}.")
        near = self._holding(ending.rpartition(".")[0]) or self._holding(ending) or self._alike(ending)
        tables = list(dict.fromkeys(path.partition(".")[0] for path in self._newest))
        advice = f"near it are {_listed(near)}" if near else f"its numbers begin {_listed(tables)}"
        raise PlaybenchError(f"{self._game} has no number called {ending!r}: {advice}.")

    def _holding(self, name: str) -> list[str]:
        return [path for path in self._newest if f".{name}." in f".{path}."]

    def _alike(self, ending: str) -> list[str]:
        depth = ending.count(".") + 1
        ends = {path: ".".join(path.split(".")[-depth:]) for path in self._newest}
        close = get_close_matches(ending, dict.fromkeys(ends.values()), n=5, cutoff=0.7)
        return [path for end in close for path in self._newest if ends[path] == end]


def _listed(paths: list[str]) -> str:
    more = f" and {len(paths) - MOST_LISTED} more" if len(paths) > MOST_LISTED else ""
    return ", ".join(paths[:MOST_LISTED]) + more
