"""These files were made by a release. If one fails, mend the rules: never record it again."""

import gzip
import json
from base64 import urlsafe_b64decode
from functools import cache

import pytest

from playbench.games import GAMES, definition_of
from playbench.replays import read_replay, rerun_file
from tests.released.record import REPLAYS


@cache
def checkpoints(game):
    """Those of the version 1 files, which hold none. They were taken with the rules that made the files."""
    return json.loads((REPLAYS.with_name("checkpoints") / f"{game}.json").read_text())


@pytest.mark.parametrize(
    "file", sorted(REPLAYS.rglob("*.replay")), ids=lambda file: file.relative_to(REPLAYS).as_posix()
)
def test_a_released_replay_plays_exactly_as_it_did(file):
    rerun = rerun_file(file)
    rerun.verify()
    if not rerun.proof:
        game, edition, name = file.relative_to(REPLAYS).parts
        assert [*rerun.play.checkpoints, rerun.play.digest()] == checkpoints(game)[f"{edition}/{name}"]


def test_a_released_replay_keeps_its_slowed_mark_and_its_drawing():
    replay = read_replay(REPLAYS / "odd-arms/first/slowed-with-a-drawing.replay")
    toy = json.loads(gzip.decompress(urlsafe_b64decode(replay["drawings"][0] + "==")))
    assert (replay["slowed"], replay["setup"]["power"], toy["name"]) == (True, "clock:fire", "Pogo")


@pytest.mark.parametrize("game", GAMES)
def test_every_edition_has_its_replays(game):
    assert {folder.name for folder in (REPLAYS / game).iterdir()} == set(definition_of(game).editions)
