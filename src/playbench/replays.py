"""Replays on disk."""

import os
from os import PathLike
from pathlib import Path
from typing import Any

from playbench.errors import PlaybenchError
from playbench.games import GAMES, bots_of, definition_of
from playbench.rules.playthrough import Playthrough
from playbench.rules.replay import Replay, ReplayError
from playbench.rules.replay_file import MOST_BYTES, check_fits, pack, unpack
from playbench.rules.rerun import Rerun


def save_replay(play: Playthrough[Any], file: str | PathLike[str]) -> Path:
    """A save that fails leaves the file as it was."""
    path, replay = Path(file), play.replay()
    try:
        check_fits(replay, play.definition)
        _replace(path, pack(replay))
    except ReplayError as error:
        raise PlaybenchError(
            f"{path} was not written, since it could not be opened again. {error}"
        ) from error
    except OSError as error:
        raise PlaybenchError(f"Cannot write {path}: {error.strerror}.") from error
    return path


def _replace(path: Path, content: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(content)  # A pipe or a device must stay what it is.
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".playbench-{os.urandom(8).hex()}")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            if path.exists():
                path.open("ab").close()  # A read-only file is refused, as any write to it is.
                draft.chmod(path.stat().st_mode)
                stream.flush()
                os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
