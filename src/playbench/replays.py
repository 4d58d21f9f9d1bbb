"""Replays on disk."""

from os import PathLike
from pathlib import Path
from typing import Any

from playbench.errors import PlaybenchError
from playbench.games import GAMES, bots_of, definition_of
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Replay
from playbench.rules.replay_file import MOST_BYTES, pack, unpack
from playbench.rules.rerun import Rerun


def save_replay(play: Playthrough[Any], file: str | PathLike[str]) -> Path:
    path = Path(file)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pack(play.replay()))
    except OSError as error:
        raise PlaybenchError(f"Cannot write {error.filename or path}: {error.strerror}.") from error
    return path


def read_replay(file: str | PathLike[str]) -> Replay:
    """Raises ReplayError for what the file holds, and PlaybenchError if it cannot be read at all."""
    try:
        with Path(file).open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise PlaybenchError(f"Cannot read {file}: {error.strerror}.") from error
    return unpack(content, lambda game: definition_of(game) if game in GAMES else None)


def rerun_file(file: str | PathLike[str], with_bots: bool = False) -> Rerun[Any]:
    """Not yet played. `with_bots` seats the built-in bots that it names again, to play on from there."""
    replay = read_replay(file)
    return Rerun(definition_of(replay["game"]), replay, bots_of(replay["game"]) if with_bots else None)
