"""A released edition never changes. If one of these fails, put the change in a new edition."""

from dataclasses import FrozenInstanceError, fields

import pytest

from playbench.games import GAMES, definition_of
from playbench.rules.tables import FrozenDict, Table
from tests.released.record import EDITIONS, lines_of

each_edition = pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in GAMES for name in definition_of(game).editions]
)


def parts(value):
    if isinstance(value, Table):
        within = [getattr(value, field.name) for field in fields(value)]
    else:
        within = value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ()
    return [value, *(part for each in within for part in parts(each))]


@each_edition
def test_an_edition_is_as_it_was_pinned(game, name):
    pinned = (EDITIONS / f"{game}-{name}.txt").read_text().splitlines()
    assert lines_of(definition_of(game).editions[name]) == pinned


@each_edition
def test_no_part_of_an_edition_can_be_changed(game, name):
    edition = definition_of(game).editions[name]
    with pytest.raises(FrozenInstanceError):
        setattr(edition, fields(edition)[0].name, 0)
    frozen = Table | FrozenDict | tuple | str | int | float | None
    assert [part for part in parts(edition) if not (isinstance(part, frozen) or callable(part))] == []
