"""These files were made by a release. If one fails, mend the rules: never record it again."""

import pytest

import playbench
from playbench.games import GAMES, definition_of
from tests.released.record import REPLAYS


@pytest.mark.parametrize(
    "file", sorted(REPLAYS.rglob("*.replay")), ids=lambda file: file.relative_to(REPLAYS).as_posix()
)
def test_a_released_replay_reaches_its_result(file):
    assert playbench.verify(file)


@pytest.mark.parametrize("game", GAMES)
def test_every_edition_has_its_replays(game):
    assert {folder.name for folder in (REPLAYS / game).iterdir()} == set(definition_of(game).editions)
