"""`Game.save` writes a file that opens, or leaves the old one as it was."""

import errno
import os

import pytest

import playbench
from playbench import Command, PlaybenchError


@pytest.fixture
def game():
    return playbench.start("board-breaker")


@pytest.fixture
def file(game, tmp_path):
    game.save(tmp_path / "old.replay")
    return tmp_path / "old.replay"


def test_a_full_disk_leaves_the_old_file_and_no_other(game, file, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    game.step(seconds=1)
    with pytest.raises(PlaybenchError, match="No space left"):
        game.save(file)
    assert (playbench.load(file).seconds, list(file.parent.iterdir())) == (0, [file])


@pytest.mark.parametrize(
    ("limit", "value", "complaint"),
    [("MOST_COMMANDS", 99, "99 commands"), ("MOST_BYTES", 999, "MB unpacked")],
)
def test_a_game_with_too_many_commands_to_load_is_not_saved(game, file, monkeypatch, limit, value, complaint):
    monkeypatch.setattr(f"playbench.rules.replay_file.{limit}", value)
    game.step([Command("cancel")] * 100)
    with pytest.raises(PlaybenchError, match=complaint):
        game.save(file)
    assert playbench.load(file).seconds == 0


def test_a_game_too_long_to_load_is_not_saved(game, file):
    game.step(seconds=3601)
    with pytest.raises(PlaybenchError, match="60 minutes of play"):
        game.save(file)
    assert playbench.load(file).seconds == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes, and links need a privilege.")
def test_a_link_and_a_mode_are_kept(game, file):
    link = file.with_name("latest.replay")
    link.symlink_to(file)
    file.chmod(0o600)
    game.step(seconds=1)
    game.save(link)
    assert (link.is_symlink(), file.stat().st_mode & 0o777, playbench.load(file).seconds) == (True, 0o600, 1)
