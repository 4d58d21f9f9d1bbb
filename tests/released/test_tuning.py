"""`tuning/` lists the released paths. Replays store them, and `--set` takes their unique endings."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from playbench.errors import PlaybenchError
from playbench.games import GAMES, definition_of
from playbench.rules.tables import Table
from playbench.tuning import Paths


def endings(path):
    names = path.split(".")
    return [".".join(names[start:]) for start in range(len(names))]


def meaning(paths, ending):
    try:
        return paths.find(ending)
    except PlaybenchError as error:
        return str(error)


@pytest.mark.parametrize("game", GAMES)
def test_every_released_path_and_unique_ending_keeps_its_meaning(game):
    released = (Path(__file__).with_name("tuning") / f"{game}.txt").read_text().split()
    uses = Counter(ending for path in released for ending in endings(path))
    taken = {end: path for path in released for end in endings(path) if uses[end] == 1 or end == path}
    paths = Paths(definition_of(game))
    assert {end: found for end, path in taken.items() if (found := meaning(paths, end)) != path} == {}


def test_a_later_edition_takes_no_ending_away():
    @dataclass(frozen=True)
    class Edition(Table):
        toys: dict

    editions = {
        "first": Edition({"drum": {"noise": 1}}),
        "second": Edition({"drum": {"noise": 1}, "bell": {"noise": 2}}),
    }
    paths = Paths(replace(definition_of("board-breaker"), editions=editions))
    assert [paths.find("noise"), paths.find("bell.noise")] == ["toys.drum.noise", "toys.bell.noise"]
